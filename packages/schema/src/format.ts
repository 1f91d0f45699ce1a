import type { Decoding, Json, SchemaSource } from '@readset/contract';
import type { Field, Place, RecordType, Schema, Type } from './model';

/** All that differs between Avro, Protobuf and JSON Schema. A format may extend the model's types with its own facts. */
export interface Format {
  /** The main file and all that it needs, as `SchemaSource.files`. */
  gather(main: string, disk: SchemaDisk): Record<string, string>;
  parse(source: SchemaSource): Schema;

  /** Why `reader` can't read `writer` by the registry's rules, which the seven modes apply. */
  incompatibilities(reader: Schema, writer: Schema): Mismatch[];

  /** Why a consumer's real decoder may fail on the writer's bytes, whatever its code reads. */
  decodingFailures(reader: Schema, writer: Schema, decoding: Decoding): Mismatch[];
  /** The writer's field whose value lands in the reader's: by name or alias, by number, or by position. */
  writerFieldFor(field: Field, reader: RecordType, writer: RecordType, decoding: Decoding): Field | undefined;
  /** Which of the reader's branches may receive a value of the writer's type, which is not a union. */
  readerBranchesFor(branches: Type[], writer: Type, decoding: Decoding): Type[];
  /**
   * How a value of the writer's type may arrive changed, with no error. Neither type is a union. It looks at this
   * level only, not into fields, items or values, and leaves `meaning` and null to the caller.
   */
  misreadings(reader: Type, writer: Type, decoding: Decoding): Misreading[];
  /** How the reader's field may arrive changed for a reason that its type doesn't show. Each `value` is a whole `writer`. */
  fieldMisreadings?(field: Field, reader: RecordType, writer: RecordType): Misreading[];

  codec(schema: Schema): Codec;
  /** Advice that only this format needs. */
  advice?(schema: Schema, previous?: Schema): Advice[];
}

/** Paths are relative to the project and use `/`. */
export interface SchemaDisk {
  /** The files and folders that the user listed for imports, those nearest to the main file first. */
  include: string[];
  isFile(path: string): boolean;
  read(path: string): string;
  /** The files with this ending under a folder, or the path itself if it is a file. */
  list(path: string, ending: string): string[];
}

export interface Mismatch {
  /** A permanent id, such as `field-missing`. */
  rule: string;
  /** The field's path in the reader's keys; empty for the whole message. */
  path: string;
  /** A clause that names what differs, such as "the writer's long does not fit the reader's int". */
  detail: string;
  readerPlace?: Place;
  writerPlace?: Place;
  /** A smallest message of the writer that shows it. Integers past 2^53 are decimal strings, except in JSON Schema. */
  witness?: Json;
  /** It could be neither shown nor ruled out. */
  undecided?: true;
}

export interface Misreading {
  /**
   * Breaks: `type-changed`, `value-truncated`. Risks: `precision-lost`, `symbol-unknown` (and the reader has no
   * default for it), `values-widened`. A note: `symbol-defaulted`.
   */
  rule:
    | 'type-changed'
    | 'value-truncated'
    | 'precision-lost'
    | 'symbol-unknown'
    | 'values-widened'
    | 'symbol-defaulted';
  detail: string;
  /** A value of the writer's type that shows it. One misreading for each unknown symbol. */
  value?: Json;
}

export interface Codec {
  /**
   * Checks a test's example against the schema, and returns its own values with the defaults that the decoder would
   * fill in. Fields that it leaves out and that have no default stay out.
   */
  complete(example: unknown): unknown;
  /** Takes examples and witnesses, and fills in whatever else a valid message needs. */
  encode(value: unknown): Buffer;
  /**
   * Decodes what `writer` wrote (by default this schema), as a consumer with this schema would. Keys are `Field.key`,
   * and integers past 2^53 are bigints.
   */
  decoder(writer?: Schema, decoding?: Decoding): (bytes: Buffer) => unknown;
  /**
   * Whether a value meets the constraints of one of this schema's types, in a format that has such. It looks at this
   * level only: at a scalar, or at the keys that an object may not have.
   */
  admits?: (type: Type, value: Json) => boolean;
  /** Where the message that starts at `offset` ends, in a format whose messages show it. Undefined if none is there. */
  endOf?(bytes: Buffer, offset: number): number | undefined;
}

export interface Advice {
  rule: string;
  path: string;
  detail: string;
  place?: Place;
}
