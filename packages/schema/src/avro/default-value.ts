import type { Json, JsonObject } from '@readset/contract';
import type { AvroType } from './avro-type';
import { fitsDefault } from './fits-default';
import { tagOf } from './union-of';

/** A default, which the parser has checked, as avsc hands it to a consumer. */
export function defaultValue(type: AvroType, json: Json): unknown {
  switch (type.avro) {
    case 'float':
    case 'double':
      return Number(json);
    case 'bytes':
      return Buffer.from(json as string, 'latin1');
    case 'fixed':
      return Buffer.from((json as string).padEnd(type.size, '\0').slice(0, type.size), 'latin1');
    case 'array':
      return (json as Json[]).map((item) => defaultValue(type.items, item));
    case 'map':
      return Object.fromEntries(
        Object.entries(json as JsonObject).map(([key, entry]) => [key, defaultValue(type.values, entry)]),
      );
    case 'record': {
      const given = (name: string): boolean => Object.hasOwn(json as JsonObject, name);
      return Object.fromEntries(
        type.fields.map(({ name, type: inner, default: own }) => [
          name,
          defaultValue(inner, (given(name) ? (json as JsonObject)[name] : own) ?? null),
        ]),
      );
    }
    case 'union': {
      const branch = type.branches.find((candidate) => fitsDefault(candidate, json));
      if (!branch || json === null) return null;
      const value = defaultValue(branch, json);
      return type.tags ? { [tagOf(branch)]: value } : value;
    }
    default:
      return json;
  }
}
