import type { ReplayOptions } from '../replay/replay-options';

/** The flags of `readset verify`, and the functions that only code can give. */
export interface VerifyOptions extends ReplayOptions {
  /** By default `readset.yaml`. */
  config?: string;
  /** The producer's name, where there is no `readset.yaml`. */
  producer?: string;
  /** A folder of contracts, or one Pact file, to use in place of the broker's. */
  contracts?: string;
  /** A folder or a git ref with the earlier version, which shows which risks are new. */
  against?: string;
  /** `APP@VERSION`, to check in place of the live and main-branch consumers. */
  consumer?: string | string[];
  /** By default `READSET_BROKER_URL`. */
  broker?: string;
  /** By default `READSET_BROKER_TOKEN`. */
  token?: string;
  /** Record the replay's results in the broker. */
  publish?: boolean;
  /** By default the CI's or git's commit. */
  version?: string;
  /** Where `publish` puts the version of a producer with no schemas. By default the CI's or git's branch. */
  branch?: string;
  /** Answer yes when no consumer is known. */
  allowEmpty?: boolean;
}

export const OPTION_NAMES = Object.keys({
  config: true,
  producer: true,
  contracts: true,
  against: true,
  consumer: true,
  broker: true,
  token: true,
  publish: true,
  version: true,
  branch: true,
  allowEmpty: true,
  baseUrl: true,
  stateUrl: true,
  messageUrl: true,
  headers: true,
  requestFilter: true,
  timeout: true,
  concurrency: true,
  stateHandlers: true,
  messageProviders: true,
  onProgress: true,
} satisfies Record<keyof VerifyOptions, true>);
