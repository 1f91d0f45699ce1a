import type { ReplayOptions } from '../replay/replay-options';

/** The flags of `readset verify`, and the functions that only code can give. */
export interface VerifyOptions extends ReplayOptions {
  /** By default `readset.yaml`. */
  config?: string;
  /** The producer's name, where there is no `readset.yaml`. */
  producer?: string;
  /** Folders of contracts, or Pact files, to use in place of the broker's. */
  contracts?: string | string[];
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
