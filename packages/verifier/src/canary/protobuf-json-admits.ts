import { isJsonObject, type Json } from '@readset/contract';
import type { Type } from '@readset/schema';

const NUMBER_AS_TEXT = /^(NaN|-?Infinity|-?\d+(\.\d+)?([eE][+-]?\d+)?)$/;

/** Whether a value has the form that Protobuf's JSON gives this type (protobuf.dev, "ProtoJSON Format"). */
export function protobufJsonAdmits({ kind, label }: Type, value: Json): boolean {
  const isNumber = typeof value === 'number' || typeof value === 'bigint';
  switch (kind) {
    case 'integer':
    case 'number':
      if (!isNumber && !(typeof value === 'string' && NUMBER_AS_TEXT.test(value))) return false;
      return kind === 'number' || Number.isInteger(Number(value));
    case 'enum':
      return isNumber || typeof value === 'string';
    case 'boolean':
      return typeof value === 'boolean';
    case 'string':
    case 'bytes':
      return typeof value === 'string';
    case 'list':
      return Array.isArray(value);
    default:
      // Each well-known type has a form of its own, as a time has text.
      return isJsonObject(value) || label.startsWith('google.protobuf.');
  }
}
