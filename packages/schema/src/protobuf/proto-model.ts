import type { EnumType, Field, ListType, MapType, Place, RecordType, ScalarType, Schema } from '../model';
import type { EnumValue, FieldDeclaration } from './parsing/declarations';
import type { NumberRanges } from './number-ranges';
import type { ScalarFacts } from './scalars';

export type ProtoType = ValueType | ProtoList | ProtoMap;
/** What a singular field, a list's item or a map's value can be. */
export type ValueType = ProtoScalar | NamedType;
export type NamedType = ProtoMessage | ProtoEnum;

export interface ProtoSchema extends Schema {
  root: ProtoMessage;
  package: string;
  packagePlace: Place;
  /** The main file's top-level messages, in order. */
  messages: ProtoMessage[];
  /** The named types of all the files, by full name. */
  types: Map<string, NamedType>;
}

export interface ProtoScalar extends ScalarType {
  facts: ScalarFacts;
  /** A string whose decoder refuses invalid UTF-8. */
  verified: boolean;
}

/** Its `label` is its full name. */
interface Named {
  place: Place;
  /** The full name without the package. */
  localName: string;
  reservedNumbers: NumberRanges;
}

export interface ProtoEnum extends Omit<EnumType, 'place'>, Named {
  values: EnumValue[];
  reservedNames: string[];
  byName: Map<string, EnumValue>;
  /** The first of the aliases. */
  byNumber: Map<number, EnumValue>;
  /** Its decoder sets an unknown number aside, as if the field were absent. */
  closed: boolean;
}

export interface ProtoMessage extends Omit<RecordType, 'place'>, Named {
  fields: ProtoField[];
  byNumber: Map<number, ProtoField>;
  nested: ProtoMessage[];
  extensionNumbers: NumberRanges;
  /** The key and value of a map, as the message that they are on the wire. */
  isMapEntry: boolean;
}

export interface ProtoList extends ListType {
  items: ValueType;
  packed: boolean;
}

export interface ProtoMap extends MapType {
  keys: ProtoScalar;
  sampleKey: string;
  values: ValueType;
  entry: ProtoMessage;
}

export interface ProtoField extends Field {
  type: ProtoType;
  number: number;
  place: Place;
  label: FieldDeclaration['label'];
  oneof: string | undefined;
  /** It has no presence, so its zero is never written. */
  implicit: boolean;
  /** A message that is written between group tags, not after its length. */
  delimited: boolean;
}

/** The type of each record that a field of this type puts on the wire. */
export function elementOf(type: ProtoType): ValueType {
  return type.kind === 'list' ? type.items : type.kind === 'map' ? type.entry : type;
}

export function isRepeated(type: ProtoType): type is ProtoList | ProtoMap {
  return type.kind === 'list' || type.kind === 'map';
}
