import { isJsonObject, type Json } from '@readset/contract';
import { PairSet } from '../pair-set';
import type { AvroType } from './avro-type';
import { fitsInteger } from './fits-integer';

const DECIMAL = /^-?\d+(\.\d*)?(e[-+]?\d+)?$/i;
const NON_FINITE = new Set<Json>(['NaN', 'Infinity', '-Infinity']);

/**
 * Specification, "Complex Types": whether a default is a value of its type. Apache Avro takes any branch of a
 * union, and a floating-point number in quotes. avsc takes only the first branch, and no quotes.
 */
export function fitsDefault(root: AvroType, whole: Json, dialect: 'apache' | 'avsc' = 'apache'): boolean {
  // Unions of records would otherwise try the same part of the value once for each way down to it.
  const refused = new PairSet<Json, AvroType>();

  function fits(type: AvroType, value: Json): boolean {
    if (refused.has(value, type)) return false;
    if (isValue(type, value)) return true;
    refused.add(value, type);
    return false;
  }

  function isValue(type: AvroType, value: Json): boolean {
    switch (type.avro) {
      case 'null':
        return value === null;
      case 'boolean':
        return typeof value === 'boolean';
      case 'int':
      case 'long':
        return fitsInteger(value, type.avro);
      case 'float':
      case 'double':
        if (typeof value !== 'string') return typeof value === 'number' || typeof value === 'bigint';
        return dialect === 'apache' && (NON_FINITE.has(value) || (type === root && DECIMAL.test(value)));
      case 'string':
      case 'bytes':
      case 'fixed':
        return typeof value === 'string';
      case 'enum':
        return typeof value === 'string' && type.symbols.includes(value);
      case 'array':
        return Array.isArray(value) && value.every((item) => fits(type.items, item));
      case 'map':
        return isJsonObject(value) && Object.values(value).every((entry) => fits(type.values, entry));
      case 'union':
        return type.branches.slice(0, dialect === 'avsc' ? 1 : undefined).some((branch) => fits(branch, value));
      case 'record':
        return (
          isJsonObject(value) &&
          type.fields.every((field) =>
            Object.hasOwn(value, field.name) ? fits(field.type, value[field.name] ?? null) : !field.demanded,
          )
        );
    }
  }

  return fits(root, whole);
}
