import { inspect, types } from 'node:util';
import { childPath, EACH_ITEM, isJsonObject, limits, nearestNames, ReadsetError, tooDeep } from '@readset/contract';
import { invalidAt } from '../../invalid-at';
import { isRepeated, type ProtoField, type ProtoMessage, type ProtoType } from '../proto-model';
import { isKeyOf, wireValue } from '../wire-value';

/** The example's own values under camelCase keys, checked, with the defaults that a decoder fills in. */
export function completeExample(root: ProtoMessage, example: unknown): unknown {
  return completed(root, example, '', 0);
}

/** The fields that an example sets, by either of their names. Null, as in Protobuf's JSON, means not set. */
export function givenFields(message: ProtoMessage, example: unknown, path: string): Map<ProtoField, unknown> {
  const given = new Map<ProtoField, unknown>();
  const fields = new Map(
    message.fields.flatMap((field) => [[field.key, field] as const, [field.name, field] as const]),
  );
  const oneofs = new Map<string, ProtoField>();
  for (const [key, value] of Object.entries(asObject(message, example, path))) {
    const field = fields.get(key);
    if (!field) {
      const nearest =
        nearestNames(
          key,
          message.fields.map(({ key }) => key),
        ).join(', ') || 'none';
      throw invalidAt(
        message.place,
        `the example has ${childPath(path, key)}, which ${message.label} lacks. Nearest: ${nearest}.`,
      );
    }
    if (value !== undefined) given.set(field, value);
    if (!field.oneof || value === undefined || value === null) continue;
    const rival = oneofs.get(field.oneof);
    if (rival)
      throw invalidAt(
        field.place,
        `the example sets both ${rival.key} and ${field.key} of the oneof ${field.oneof}. Keep one.`,
      );
    oneofs.set(field.oneof, field);
  }
  return given;
}

/** A fresh copy, since the consumer's code may change it. */
export function defaultOf({ type, default: value }: ProtoField): unknown {
  if (isRepeated(type)) return type.kind === 'list' ? [] : {};
  return type.kind === 'bytes' && typeof value === 'string' ? Buffer.from(value, 'base64') : value;
}

function completed(type: ProtoType, value: unknown, path: string, depth: number): unknown {
  if (depth > limits.depth) throw tooDeep('The example');
  switch (type.kind) {
    case 'record': {
      const given = givenFields(type, value, path);
      if (!isJsonObject(value) || types.isDate(value)) return value;
      const entries = type.fields.map((field) => {
        const own = given.get(field);
        if (own === undefined || (own === null && field.presence === 'always')) return [field.key, defaultOf(field)];
        return [field.key, own === null ? null : completed(field.type, own, childPath(path, field.key), depth + 1)];
      });
      return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
    }
    case 'list':
      if (!Array.isArray(value)) throw misfit(type, value, path);
      return value.map((item) => completed(type.items, item, childPath(path, EACH_ITEM), depth + 1));
    case 'map':
      return Object.fromEntries(
        Object.entries(asObject(type, value, path)).map(([key, inner]) => {
          if (!isKeyOf(type.keys, key)) throw misfit(type.keys, key, `a key of ${path}`);
          return [key, completed(type.values, inner, childPath(path, key), depth + 1)];
        }),
      );
    default:
      if (wireValue(type, value) === undefined) throw misfit(type, value, path);
      return value;
  }
}

/** Several code generators hand a Timestamp over as a Date, or as its text. */
function asObject(type: ProtoType, value: unknown, path: string): object {
  if (type.meaning === 'timestamp' && (types.isDate(value) || typeof value === 'string')) {
    const millis = new Date(value).getTime();
    const seconds = Math.floor(millis / 1000);
    if (!Number.isNaN(millis)) return { seconds, nanos: (millis - seconds * 1000) * 1e6 };
  }
  if (!isJsonObject(value) || types.isDate(value)) throw misfit(type, value, path);
  return value;
}

function misfit(type: ProtoType, value: unknown, path: string): ReadsetError {
  const shown = inspect(value, { depth: 0, maxStringLength: 60, maxArrayLength: 3, breakLength: Infinity });
  const choices = type.kind === 'enum' ? ` Use one of ${type.values.map(({ name }) => name).join(', ')}.` : '';
  const problem = `${path || 'the whole message'} is ${shown} in the example, which is not a valid ${type.label}.${choices}`;
  return type.place ? invalidAt(type.place, problem) : new ReadsetError('bad-input', problem);
}
