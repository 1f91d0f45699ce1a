import { type ConsumerContract, mergeContracts, type Publication, parsePact } from '@readset/contract';
import { checkPublication } from '@readset/rules';

export interface CheckedPublication extends Omit<Publication, 'contracts'> {
  /** One for each producer. */
  contracts: ConsumerContract[];
}

/** Parses and checks everything in it. That can be slow, so it is done before the write lock is taken. */
export function readPublication(publication: Publication): CheckedPublication {
  const parsed = publication.contracts.map((document, index) => parsePact(document, `contract ${index + 1}`));
  checkPublication(publication, parsed);
  return { ...publication, contracts: mergeContracts(parsed) };
}
