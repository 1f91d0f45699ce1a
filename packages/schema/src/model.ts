import type { Json, SchemaSource } from '@readset/contract';

/** Every format is read into this one graph. A named type is one object wherever it is used, so it may have cycles. */
export type Type = ScalarType | EnumType | RecordType | ListType | MapType | UnionType | AnyType;

export interface Schema {
  source: SchemaSource;
  root: Type;
  /** What tells this event type from the others on a topic: a full name, or a JSON Schema's title or `$id`. */
  name?: string;
  /** The other full names that an Avro reader takes for its own. */
  aliases?: string[];
}

export interface Place {
  file: string;
  line: number;
}

interface TypeBase {
  /** As the format spells it, for messages: `long`, `sint32`, `shop.Address`, `array<string>`. */
  label: string;
  place?: Place;
  /** A smallest valid value, where the plain one (zero, empty, first) is not valid. */
  sample?: Json;
  /** What the value stands for, such as `timestamp-millis`, `decimal with scale 2` or `date-time`. */
  meaning?: string;
}

export interface ScalarType extends TypeBase {
  kind: 'null' | 'boolean' | 'integer' | 'number' | 'string' | 'bytes';
}

export interface EnumType extends TypeBase {
  kind: 'enum';
  symbols: Json[];
}

export interface RecordType extends TypeBase {
  kind: 'record';
  fields: Field[];
  /** The type of the properties that a JSON object may have beside those listed, where its schema states one. */
  others?: Type;
  /** The names that a Protobuf message has retired. */
  reservedNames?: string[];
}

export interface ListType extends TypeBase {
  kind: 'list';
  items: Type;
}

export interface MapType extends TypeBase {
  kind: 'map';
  values: Type;
  /** A valid key, where not every string is one. */
  sampleKey?: string;
  /** In a format where not every string need be a valid key. */
  allowsKey?(key: string): boolean;
}

/** No branch is itself a union. With no branches, no value fits. */
export interface UnionType extends TypeBase {
  kind: 'union';
  branches: Type[];
  /** Where the decoder hands a value over as `{ [tag]: value }`: each branch's tag. Null is never wrapped. */
  tags?: string[];
  /** Tags that only a witness needs: it spells bytes and huge integers as text, which here would mean another branch. */
  textTags?: (string | undefined)[];
}

/** The schema says nothing of the value, or nothing that the model can hold. */
export interface AnyType extends TypeBase {
  kind: 'any';
}

export interface Field {
  /** The same at every path to this declaration, and different for any other: as a rule its file and its qualified name. */
  id: string;
  name: string;
  /** The name that a consumer's code sees: camelCase in Protobuf, otherwise `name`. */
  key: string;
  type: Type;
  /**
   * `always`: every message yields a value. `optional`: the schema says that it may be left out. `unstated`: it may
   * be left out only because that is the format's way, as with a Protobuf message field or a proto2 `optional`.
   */
  presence: 'always' | 'optional' | 'unstated';
  /** A reader with this field fails on data that lacks it: no Avro default, or a Protobuf `required`. */
  demanded?: boolean;
  /** What a reader fills in when the data lacks it. */
  default?: Json;
  number?: number;
  /** The Protobuf oneof that it is a member of, and that oneof's name as code sees it. */
  oneof?: string;
  oneofKey?: string;
  place?: Place;
  doc?: string;
  deprecated?: boolean;
}

/** A way down through a schema, from its root. */
export type Route = readonly RouteStep[];

export type RouteStep = { field: Field } | { branch: Type } | { key: string } | 'item';
