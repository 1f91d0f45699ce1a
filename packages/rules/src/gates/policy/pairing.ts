import type { ContractSummary, VersionSummary } from '../fleet';
import type { Party } from '../scene/party';
import type { Observation } from './ruling';

/** One contract and one producer version, one of which is the candidate. */
export interface Pairing {
  /** The candidate's side. */
  side: 'consumer' | 'producer';
  consumer: VersionSummary;
  contract: ContractSummary;
  producer: VersionSummary;
  /** The other side. */
  party: Party;
  /** The candidate's earlier versions, against which its changes are measured. */
  baselines: VersionSummary[];
  /** The consumer is deployed nowhere, so a need that the producer has never met fails nothing. */
  mayPend?: boolean;
  /** Who can be relied on to write the topic now, and who else will once first deployed. */
  otherWriters: (topic: string) => { steady: VersionSummary[]; expected: VersionSummary[] };
}

/** `untried`: the candidate has no baseline on that channel, so nothing says that the problem is old, or new. */
export type Novelty = 'introduced' | 'inherited' | 'untried';

export interface Weighed {
  observation: Observation;
  novelty: Novelty;
}
