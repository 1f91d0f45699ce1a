import {
  type ConsumerContract,
  type JsonObject,
  limits,
  packPact,
  pactDocument,
  ReadsetError,
  stringifyJson,
  unpackedBytes,
} from '@readset/contract';
import { type ContractSummary, summarizeContract } from '@readset/rules';

export interface PreparedContract {
  contract: ConsumerContract;
  summary: ContractSummary;
  /** The text to store. */
  document: string;
}

export function prepareContract(contract: ConsumerContract): PreparedContract {
  const packed = packPact(pactDocument(contract));
  checkUnpackedSize([packed], `With all its shards, the contract of ${contract.consumer} with ${contract.producer}`);
  return { contract, summary: summarizeContract(contract), document: stringifyJson(packed) };
}

/** Hashing a contract takes as long as it is unpacked, and a replay must be able to fetch it so. */
export function checkUnpackedSize(documents: JsonObject[], subject: string): void {
  if (documents.reduce((bytes, document) => bytes + unpackedBytes(document), 0) <= limits.answerBytes) return;
  throw new ReadsetError(
    'over-limit',
    `${subject} is larger than the limit of ${limits.answerBytes >> 20} MiB. Give it fewer interactions, or smaller schemas.`,
  );
}
