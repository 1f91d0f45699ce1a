import type { RuleList } from './consumer-contract';
import type { Json, JsonKind, JsonObject } from './json';
import type { Decoding, SchemaSource } from './schema-source';

export const RECORDING_FORMAT = 1;

export type MaybeReason = 'not-in-example' | 'copied' | 'untracked' | 'untested-code';

/** What one interaction showed about one field of a message's contents or a response's body. */
export interface RecordedField {
  /** Keys are as the consumer's code spells them. The ancestors of a listed field need not be listed. */
  path: string;
  /** The `file:line` of the first read. Absent when the field is only maybe read. */
  read?: string;
  /** With the reasons `copied` and `untracked`, this also holds for everything under the field, known or not. */
  maybe?: { reason: MaybeReason; location?: string };
  /** What the examples held here, over all runs, null aside. `integer` only where a matcher or a bigint says so. */
  kinds?: (JsonKind | 'bytes')[];
  /** The strings that the examples held here, over all runs. */
  symbols?: string[];
  /** The example gave bare values or `oneOf`, so these are all that the consumer was shown to handle. */
  exact?: Json[];
  optional?: true;
  nullable?: true;
  /** Where a validator listed this object's keys, and the keys that it was shown. */
  closed?: { location: string; keys: string[] };
}

export interface Expectation {
  body: Json;
  rules: Record<string, RuleList>;
}

/** Where `oneOf` offers several objects, each cut down to what the code needs of it, or values of several `kinds`. */
export interface Choice {
  path: string;
  objects: JsonObject[];
  /** Each object again, with its optional fields and its own matching rules. */
  expectations?: Expectation[];
  /** For each object, the paths at which it was never shown null, though another was. */
  neverNull?: string[][];
  kinds?: JsonKind[];
}

/** Readset's own data in an interaction, stored as its `comments.readset`. */
export interface Recording {
  format: typeof RECORDING_FORMAT;
  /** The test's file, relative to the consumer's project. */
  testFile?: string;
  /** The test failed, so its reads are incomplete. */
  failed?: true;
  reader?: { schema: SchemaSource; decoding: Decoding };
  /** The event type that a consumer with no schema named. */
  type?: string;
  /** The message has no contents. */
  tombstone?: true;
  fields: RecordedField[];
  choices?: Choice[];
  /** The body and its matching rules with the optional fields in, which Pact's own must leave out. */
  whenPresent?: Expectation;
  /**
   * Names that the source reads on paths that no test took, as file, then name, then line. A field with such a name
   * is maybe read when its parent is read or maybe read, even if no example has it.
   */
  mentions?: Record<string, Record<string, number>>;
  /**
   * For a tombstone or a response that is no success: what the source may read of the message or the successful body.
   * It counts where no interaction shows one.
   */
  unseen?: Pick<Recording, 'fields' | 'mentions'>;
  /** Paths that `.ignores` proved unneeded. They are unread whatever else is listed. */
  ignores?: string[];
  /** The response example's other fields. Without an OpenAPI file, only this tells them from misspelt ones. */
  unread?: string[];
}
