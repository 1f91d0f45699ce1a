import { mergeContracts, type Publication, parsePact, unpackPact } from '@readset/contract';
import { checkPublication } from '@readset/rules';
import { checkUnpackedSize, type PreparedContract, prepareContract } from './prepare-contract';

export interface CheckedPublication extends Omit<Publication, 'contracts'> {
  /** One for each producer. */
  contracts: PreparedContract[];
}

/** Parses, checks and hashes everything in it. That can be slow, so it is done before the write lock is taken. */
export function readPublication(publication: Publication): CheckedPublication {
  const { application, contracts } = publication;
  checkUnpackedSize(contracts, `What ${application} publishes`);
  const parsed = contracts.map((document, index) => parsePact(unpackPact(document), `contract ${index + 1}`));
  checkPublication(publication, parsed);
  return { ...publication, contracts: mergeContracts(parsed).map(prepareContract) };
}
