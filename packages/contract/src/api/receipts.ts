import type { ApplicationVersion } from './answers';

export interface PublishReceipt extends ApplicationVersion {
  /** False when the broker already had all of it. */
  changed: boolean;
  /** The contracts of this call, one for each producer. */
  contracts: { producer: string; hash: string; interactions: number }[];
  /** The shards that have yet to arrive, counting from 1. */
  missingShards: number[];
}

export interface WriteReceipt {
  /** False when the broker already knew it. */
  changed: boolean;
}

export interface EnvironmentSummary {
  name: string;
  live: (ApplicationVersion & {
    kind: 'deployment' | 'release' | 'claim';
    instance?: string;
    since: string;
    /** When a claim expires. */
    until?: string;
  })[];
}

export interface VersionDescription extends ApplicationVersion {
  branches: string[];
  publishedAt: string;
  /** Whether it published schemas. */
  offers: boolean;
  contracts: { producer: string; hash: string }[];
}
