import { isJsonObject, type Json } from '@readset/contract';
import type { AvroType } from './avro-type';
import { fitsInteger } from './fits-integer';

const NON_FINITE = new Set<Json>(['NaN', 'Infinity', '-Infinity']);

/**
 * Specification, "Complex Types": whether a default is a value of its type. Since Avro 1.12 it may be of any branch
 * of a union; avsc takes only the `first`.
 */
export function fitsDefault(root: AvroType, whole: Json, branches: 'any' | 'first' = 'any'): boolean {
  // Unions of records would otherwise try the same part of the value once for each way down to it.
  const refused = new Map<Json, Set<AvroType>>();

  function fits(type: AvroType, value: Json): boolean {
    if (refused.get(value)?.has(type)) return false;
    if (isValue(type, value)) return true;
    refused.set(value, (refused.get(value) ?? new Set<AvroType>()).add(type));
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
        return typeof value === 'number' || typeof value === 'bigint' || NON_FINITE.has(value);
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
        return type.branches.slice(0, branches === 'first' ? 1 : undefined).some((branch) => fits(branch, value));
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
