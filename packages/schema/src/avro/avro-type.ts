import type { Meeting } from '../find-mismatches';
import type { EnumType, Field, ListType, MapType, RecordType, ScalarType, UnionType } from '../model';

/** The model's types, with the facts that only Avro has. `avro` is the type's keyword in the specification. */
export type AvroType = AvroPrimitive | AvroNamed | AvroArray | AvroMap | AvroUnion;

export type AvroNamed = AvroRecord | AvroEnum | AvroFixed;

export type AvroMeeting = Meeting<AvroType>;

export const PRIMITIVE_KINDS = {
  null: 'null',
  boolean: 'boolean',
  int: 'integer',
  long: 'integer',
  float: 'number',
  double: 'number',
  bytes: 'bytes',
  string: 'string',
} as const;

interface Named {
  fullName: string;
  /** As full names. */
  aliases: string[];
}

interface Decimal {
  /** Present on a decimal. */
  scale?: number;
}

export interface AvroPrimitive extends ScalarType, Decimal {
  avro: keyof typeof PRIMITIVE_KINDS;
}

export interface AvroFixed extends ScalarType, Named, Decimal {
  avro: 'fixed';
  size: number;
}

export interface AvroEnum extends EnumType, Named {
  avro: 'enum';
  symbols: string[];
  defaultSymbol?: string;
}

export interface AvroRecord extends RecordType, Named {
  avro: 'record';
  fields: AvroField[];
  fieldsByName: Map<string, AvroField>;
}

export interface AvroArray extends ListType {
  avro: 'array';
  items: AvroType;
}

export interface AvroMap extends MapType {
  avro: 'map';
  values: AvroType;
}

export interface AvroUnion extends UnionType {
  avro: 'union';
  branches: AvroType[];
}

export interface AvroField extends Field {
  type: AvroType;
  aliases: string[];
  position: number;
}

export function isPrimitiveName(name: string): name is AvroPrimitive['avro'] {
  return Object.hasOwn(PRIMITIVE_KINDS, name);
}

export function isNamed(type: AvroType): type is AvroNamed {
  return 'fullName' in type;
}
