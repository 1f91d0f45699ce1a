import type { Acceptance, ApplicationVersion, ConsumerContract, FormatName, Offer, Replay } from '@readset/contract';

/**
 * All that the gates know of the world. It is read-only, and every list is complete: no method pages or truncates,
 * `recentVersions` aside. Lists are in any order unless one is stated. An argument may be empty, or name what doesn't
 * exist, which yields no row. Times are milliseconds since the epoch, and are the event's own `at`, so a backfilled
 * event counts as if it had been recorded when it happened.
 */
export interface Fleet {
  environments(): Promise<string[]>;
  /** Every application that has a version, or that a contract names as its producer. Read only to word an error. */
  applications(): Promise<string[]>;
  /** The names of an application's latest few hundred versions, newest first. No verdict rests on its length. */
  recentVersions(application: string): Promise<string[]>;

  versions(wanted: ApplicationVersion[]): Promise<VersionSummary[]>;
  /**
   * For each application, the version that joined its main branch last. That branch is the one last named by a
   * publication's `mainBranch`, else `main` or `master`. Where it has no version, the latest on no branch stands in.
   * As a `consumer`, a version is passed over until it says what it consumes, by a contract, a shard or `noContracts`.
   * So is one that is named `except`.
   */
  mainHeads(applications: string[], role?: 'consumer', except?: string): Promise<Head[]>;
  /** The applications that have ever published a contract that names one of these producers or one of these topics. */
  consumersOf(producers: string[], topics: string[]): Promise<string[]>;
  /** The applications that have ever published an offer with one of these topics. */
  producersOf(topics: string[]): Promise<string[]>;

  /** Each instance's deployed version, each supported release, and each claim that is open and expires after `now`. */
  live(scope: Scope, now: number): Promise<Stay[]>;
  /**
   * For each environment, application and distinct offer hash, the stay that ended last, even if the same offer is live
   * again. Those that ended by `after` may be left out. A claim ends when an undeployment withdraws it, or it expires.
   */
  formerOffers(scope: Scope, now: number, after?: number): Promise<EndedStay[]>;
  /** Stays that ended after `after`, as above. Of those with the same contract hashes, the last to end is enough. */
  endedSince(scope: Scope, after: number, now: number): Promise<EndedStay[]>;
  /** For each application that was ever in the environment, when its earliest deployment or release began. */
  firstArrivals(environment: string, applications: string[]): Promise<Map<string, number>>;
  /** For each topic that was ever purged in the environment, the time of its latest purge. */
  lastPurges(environment: string, topics: string[]): Promise<Map<string, number>>;

  /** The version's deployment or release in the environment that ended last, which makes deploying it a rollback. */
  lastStay(environment: string, version: ApplicationVersion): Promise<EndedStay | undefined>;
  /** The deployments and releases, ended or not, with `since <= to` and no `until < from`. Read only for a rollback, or a topic with no schema. */
  staysDuring(scope: Scope, from: number, to: number): Promise<Stay[]>;
  /**
   * The producer's offers that were ever on its main branch, deployed or released, in the order of publication. Each
   * comes with the first such version, and again with its last on the main branch, since a revert brings an offer
   * back. Read only for a producer that has Protobuf.
   */
  offerHistory(producer: string): Promise<{ version: string; offerHash: string }[]>;

  /** The latest replay of each, where there is one. */
  replays(wanted: ReplayKey[]): Promise<(ReplayKey & Replay)[]>;
  /** By hash. Read only when a comparison is not remembered. */
  contract(hash: string): Promise<ConsumerContract>;
  offer(hash: string): Promise<Offer>;
}

export interface Scope {
  applications: string[];
  /** Absent means every environment. */
  environment?: string;
}

/** What a version has published, over all its shards. Small enough to keep as JSON in the version's row. */
export interface VersionSummary extends ApplicationVersion {
  /** From `summarizeContract`: one for each producer or, while shards are missing, for each shard's part. */
  contracts: ContractSummary[];
  /** The publisher said that this version consumes nothing. */
  noContracts?: boolean;
  /** The shards, counted from 1, that have yet to arrive. */
  missingShards?: number[];
  /** From `summarizeOffer`. */
  offer?: OfferSummary;
  accept?: Acceptance[];
}

export interface Head extends VersionSummary {
  /** It is on no branch, and stands in for a main branch that has no version. */
  standsIn?: boolean;
}

export interface ContractSummary {
  /** `contractHash(contract)`. */
  hash: string;
  producer: string;
  topics: string[];
  /** Whether it has an HTTP interaction. */
  http: boolean;
  /** Whether it has an interaction that names no topic, HTTP included, which only its own producer can answer for. */
  direct: boolean;
}

export interface OfferSummary {
  /** `contentHash(offer)`. */
  hash: string;
  topics: { name: string; formats: FormatName[]; retentionMs?: number }[];
  openapi: boolean;
  graceMs?: number;
}

/** One version's time in one environment. */
export interface Stay {
  environment: string;
  version: VersionSummary;
  kind: 'deployment' | 'release' | 'claim';
  since: number;
  /** When it ended. For an open claim, when it expires; absent for anything else that is live. */
  until?: number;
}

export interface EndedStay extends Stay {
  until: number;
}

export interface ReplayKey {
  contractHash: string;
  producer: string;
  producerVersion: string;
}
