import { isDeepStrictEqual } from 'node:util';
import { EACH_ITEM, EACH_VALUE, isJsonObject, type Json } from '@readset/contract';
import type { EnumType, Type } from '@readset/schema';
import type { ReadTree } from './read-tree';

/** A Protobuf enum, which decodes to its number. */
type NumberedEnum = EnumType & { values?: { name: string; number: number }[] };

/**
 * A decoded value as the example spells it: decoders differ on field names, enums and the wrapping of unions. A field
 * that is optional in `reads` and holds its default is left out, since a test has handed the code just that.
 */
export function speltLike(example: Json | undefined, value: Json, type: Type, reads?: ReadTree): Json {
  const shown = new Map(isJsonObject(example) ? Object.entries(example) : []);
  switch (type.kind) {
    case 'enum': {
      const named = (type as NumberedEnum).values?.find(({ number }) => number === value);
      return named && typeof example === 'string' ? named.name : value;
    }
    case 'list': {
      const items = Array.isArray(example) ? example : [];
      return Array.isArray(value)
        ? value.map((item, index) =>
            speltLike(items[index] ?? items[0], item, type.items, reads?.children.get(EACH_ITEM)),
          )
        : value;
    }
    case 'union': {
      const branches = type.branches.filter(({ kind }) => kind !== 'null');
      const [only] = branches;
      if (!only || branches.length > 1 || value === null || type.tags) return value;
      const inner = shown.get(only.label);
      return inner === undefined || shown.size > 1
        ? speltLike(example, value, only, reads)
        : { [only.label]: speltLike(inner, value, only, reads?.children.get(only.label)) };
    }
    case 'map':
    case 'record': {
      if (!isJsonObject(value)) return value;
      const fields = new Map(type.kind === 'record' ? type.fields.map((field) => [field.key, field]) : []);
      const [anyExample] = shown.values();
      const entries = Object.entries(value).flatMap(([key, inner]) => {
        const field = fields.get(key);
        const name = field && shown.has(field.name) ? field.name : key;
        const read = reads?.children.get(name) ?? reads?.children.get(EACH_VALUE);
        if (type.kind === 'map') return [[key, speltLike(shown.get(key) ?? anyExample, inner, type.values, read)]];
        if (read?.field?.optional && isDeepStrictEqual(inner, field?.default)) return [];
        return [[name, field ? speltLike(shown.get(name), inner, field.type, read) : inner]];
      });
      return Object.fromEntries(entries);
    }
    default:
      return value;
  }
}
