import type { JsonObject } from '../json';
import type { Acceptance, Offer } from '../offer';
import type { ApplicationVersion, Finding } from './answers';

export interface Publication extends ApplicationVersion {
  branch?: string;
  /** Names the application's main branch, where that is not `main` or `master`. */
  mainBranch?: string;
  /** `index` counts from 1. */
  shard?: { index: number; total: number };
  /** Pact documents of any version, whose consumer is this application. */
  contracts: JsonObject[];
  /** The publisher says that this version consumes nothing. */
  noContracts?: boolean;
  offer?: Offer;
  accept?: Acceptance[];
}

export interface DeployQuestion {
  versions: ApplicationVersion[];
  environment: string;
  ignore?: string[];
  /** On a yes, count the versions as live until their deployment is recorded or the claim expires. */
  claim?: boolean;
  claimMs?: number;
}

export type PlanQuestion = Omit<DeployQuestion, 'claim' | 'claimMs'>;

export interface VerifyQuestion {
  offer: Offer;
  /** The candidate's version, which is never its own baseline. */
  version?: string;
  accept?: Acceptance[];
  /** Stands in for the producer's live and main-branch versions as the baseline. */
  against?: Offer;
  /** Check these instead of the live and main-branch consumers. */
  consumers?: ApplicationVersion[];
  /** Replays that this run has just made. They count before any that were published. */
  replays?: Replay[];
  allowEmpty?: boolean;
}

export interface DropQuestion {
  producer: string;
  /** Absent asks about the whole channel. */
  field?: string;
  channel?: string;
  allowEmpty?: boolean;
}

export interface Replay {
  contractHash: string;
  success: boolean;
  /** Why it failed. */
  findings?: Finding[];
  /** The descriptions of interactions that were not run, for which it is no evidence. */
  skipped?: string[];
}

export interface ReplayPublication extends Replay {
  producer: string;
  producerVersion: string;
  /** Puts the version on this branch. */
  branch?: string;
}

export type EnvironmentEvent = { environment: string; at?: string } & (
  | { kind: 'deployment'; application: string; version: string; instance?: string }
  | { kind: 'undeployment'; application: string; version?: string; instance?: string }
  | { kind: 'release' | 'support-ended'; application: string; version: string }
  | { kind: 'purge'; topic: string }
);
