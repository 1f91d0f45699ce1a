import { isJsonObject, type Json } from '@readset/contract';
import type { EnumType, Type } from '@readset/schema';

/** A Protobuf enum, which decodes to its number. */
type NumberedEnum = EnumType & { values?: { name: string; number: number }[] };

/** A decoded value as the example spells it: decoders differ on field names, enums and the wrapping of unions. */
export function speltLike(example: Json | undefined, value: Json, type: Type): Json {
  const shown = new Map(isJsonObject(example) ? Object.entries(example) : []);
  switch (type.kind) {
    case 'enum': {
      const named = (type as NumberedEnum).values?.find(({ number }) => number === value);
      return named && typeof example === 'string' ? named.name : value;
    }
    case 'list': {
      const items = Array.isArray(example) ? example : [];
      return Array.isArray(value)
        ? value.map((item, index) => speltLike(items[index] ?? items[0], item, type.items))
        : value;
    }
    case 'union': {
      const branches = type.branches.filter(({ kind }) => kind !== 'null');
      const [only] = branches;
      if (!only || branches.length > 1 || value === null || type.tags) return value;
      const inner = shown.get(only.label);
      return inner === undefined || shown.size > 1
        ? speltLike(example, value, only)
        : { [only.label]: speltLike(inner, value, only) };
    }
    case 'map':
    case 'record': {
      if (!isJsonObject(value)) return value;
      const fields = new Map(type.kind === 'record' ? type.fields.map((field) => [field.key, field]) : []);
      const [anyExample] = shown.values();
      const entries = Object.entries(value).map(([key, inner]) => {
        if (type.kind === 'map') return [key, speltLike(shown.get(key) ?? anyExample, inner, type.values)];
        const field = fields.get(key);
        const name = field && shown.has(field.name) ? field.name : key;
        return [name, field ? speltLike(shown.get(name), inner, field.type) : inner];
      });
      return Object.fromEntries(entries);
    }
    default:
      return value;
  }
}
