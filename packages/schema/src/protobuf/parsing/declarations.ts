import type { Place } from '../../model';
import type { NumberRanges } from '../number-ranges';

/** Values as written, by dotted name: `default`, `features.enum_type`, `(my.option)`. */
export type Options = Map<string, string>;

export const LAST_FIELD_NUMBER = 2 ** 29 - 1;

export interface Scope {
  messages: MessageDeclaration[];
  enums: EnumDeclaration[];
  options: Options;
}

/** One .proto file as written, before its names are resolved. */
export interface FileDeclaration extends Scope {
  path: string;
  syntax: 'proto2' | 'proto3' | 'editions';
  /** Its year. */
  edition?: string;
  package: string;
  packagePlace: Place;
  imports: { name: string; place: Place; isPublic: boolean }[];
  /** The imports that were not found, and were passed over as files that only define options. */
  missingImports: string[];
}

export interface Reservations {
  reservedNumbers: NumberRanges;
  reservedNames: string[];
}

export interface MessageDeclaration extends Scope, Reservations {
  name: string;
  place: Place;
  fields: FieldDeclaration[];
  extensionNumbers: NumberRanges;
}

export interface FieldDeclaration {
  name: string;
  place: Place;
  number: number;
  label?: 'optional' | 'required' | 'repeated';
  typeName: string;
  mapKey?: string;
  isGroup: boolean;
  oneof?: string;
  options?: Options;
  doc?: string;
}

export interface EnumValue {
  name: string;
  number: number;
  place: Place;
}

export interface EnumDeclaration extends Reservations {
  name: string;
  place: Place;
  values: EnumValue[];
  options: Options;
}
