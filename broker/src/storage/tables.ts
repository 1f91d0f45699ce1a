import type { Stay } from '@readset/rules';
import type { RegistryTables } from '../registry/storage/registry-tables';
import type { PactTables } from './pact/pact-tables';

/**
 * Every table. So that any of them can move between engines, columns are `text` or `bigint`, and there are no
 * sequences or foreign keys. Times are milliseconds since the epoch. A row with a `version_id` is pruned with its version.
 */
export interface Tables extends RegistryTables, PactTables {
  /** `tables` is a JSON list of those that the migration created. */
  readset_migrations: { name: string; position: number; tables: string };

  applications: { name: string; main_branch: string | null };
  environments: { name: string };
  versions: VersionRow;
  /** A version's branches and tags. `position` orders the versions by when they joined one. */
  labels: { application: string; kind: LabelKind; name: string; version_id: number; position: number };
  /** Who ever consumed or wrote what. */
  links: { role: LinkRole; name: string; application: string };

  /** Content, by hash. A contract is a packed Pact V4 document. */
  contracts: { hash: string; consumer: string; producer: string; document: string };
  offers: { hash: string; producer: string; document: string };
  /** All that a version has published. Versions that changed none of it share one. */
  manifests: { hash: string; summary: string; shards: string };
  /** `merged` is 1 for the contract that counts, and 0 for one shard's part of it. */
  manifest_contracts: { manifest_hash: string; contract_hash: string; producer: string; merged: number };
  /** The latest result only. `detail` is JSON. */
  replays: { contract_hash: string; version_id: number; success: number; detail: string; at: number };

  /** What was recorded. Stays, claims aside, are derived from it. */
  events: EventRow;
  stays: StayRow;
  /** For each offer and each set of contracts, the stay that ended last, so that no gate reads history. */
  departures: DepartureRow;
  purges: { environment: string; topic: string; at: number };
}

export type LabelKind = 'branch' | 'tag';
export type LinkRole = 'consumes-producer' | 'consumes-topic' | 'writes-topic';

export interface VersionRow {
  id: number;
  application: string;
  name: string;
  published_at: number;
  /** 1 once it is on a branch. */
  branched: number;
  /** Null while it has published nothing. */
  manifest_hash: string | null;
  offer_hash: string | null;
  /** A hash of its contracts' hashes. Empty until it has published contracts, or said that it has none. */
  contracts_hash: string;
}

/** One application in one environment. */
export interface Placement {
  application: string;
  environment: string;
}

export interface EventRow extends Placement {
  id: number;
  kind: 'deployment' | 'undeployment' | 'release' | 'support-ended';
  /** In an undeployment, null stands for any version, or for every instance. The unnamed instance is ``. */
  version_id: number | null;
  instance: string | null;
  at: number;
}

export interface StayRow extends Placement {
  id: number;
  kind: Stay['kind'];
  version_id: number;
  instance: string;
  since: number;
  until: number | null;
  /** 1 until it ends. An expired claim stays open until the next write to its placement. */
  open: number;
}

export interface DepartureRow extends Placement {
  /** The column of `versions` that `hash` is from. */
  facet: 'offer_hash' | 'contracts_hash';
  hash: string;
  kind: Stay['kind'];
  version_id: number;
  since: number;
  until: number;
}

/** Lists the applied migrations, so every database of ours has it. */
export const LEDGER_TABLE = 'readset_migrations';
