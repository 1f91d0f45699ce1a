import { inspect, types } from 'node:util';
import { childPath, EACH_ITEM, nearestNames, ReadsetError } from '@readset/contract';
import { witnessFor } from '../witness';
import type { AvroField, AvroRecord, AvroType, AvroUnion } from './avro-type';
import { defaultValue } from './default-value';
import { simpleNameOf } from './names';
import type { AvroSchema } from './parse-avro';
import { scalarValue } from './scalar-value';
import { shapeOf, tagOf } from './union-of';

/** One way to take a value given for a union. `tag` is the key that it came wrapped in. */
interface Reading {
  branch: AvroType;
  inner: unknown;
  tag?: string;
}

/**
 * Checks a value against the schema. For the `handler` it keeps the example's own values and adds defaults. For the
 * `encoder` it converts them, wraps every union and fills in every field.
 */
export function conform(schema: AvroSchema, example: unknown, target: 'handler' | 'encoder'): unknown {
  const isForEncoder = target === 'encoder';

  function refusal(type: AvroType, path: string, problem: string): ReadsetError {
    const { file, line } = type.place ?? { file: schema.source.main, line: 1 };
    return new ReadsetError('bad-input', `${file}:${line}: the example${path && `'s ${path}`} ${problem}`);
  }

  function misfit(type: AvroType, value: unknown, path: string): ReadsetError {
    const symbols = type.avro === 'enum' ? ` (${type.symbols.join(', ')})` : '';
    const shown = inspect(value, { depth: 0, breakLength: Infinity, maxStringLength: 60, maxArrayLength: 5 });
    return refusal(type, path, `is ${shown}, but the schema says ${type.label}${symbols}.`);
  }

  function visit(type: AvroType, value: unknown, path: string): unknown {
    switch (type.avro) {
      case 'union':
        return visitUnion(type, value, path);
      case 'array':
        if (!Array.isArray(value)) throw misfit(type, value, path);
        return value.map((item) => visit(type.items, item, childPath(path, EACH_ITEM)));
      case 'map':
      case 'record': {
        if (shapeOfValue(value) !== 'object') throw misfit(type, value, path);
        const given = Object.entries(value as object).filter(([, entry]) => entry !== undefined);
        if (type.avro === 'record') return visitRecord(type, new Map(given), path);
        return Object.fromEntries(given.map(([key, entry]) => [key, visit(type.values, entry, childPath(path, key))]));
      }
      default: {
        const converted = scalarValue(type, value);
        if (converted === undefined) throw misfit(type, value, path);
        return isForEncoder ? converted : value;
      }
    }
  }

  function visitRecord(record: AvroRecord, given: Map<string, unknown>, path: string): unknown {
    const stranger = [...given.keys()].find((key) => !record.fieldsByName.has(key));
    if (stranger !== undefined) {
      const [nearest] = nearestNames(stranger, record.fieldsByName.keys());
      const hint = nearest === undefined ? '' : ` Nearest: ${nearest}.`;
      throw refusal(record, childPath(path, stranger), `is not a field of ${record.label}.${hint}`);
    }
    return Object.fromEntries(
      record.fields.flatMap((field) => {
        const value = given.has(field.name) ? given.get(field.name) : standIn(field);
        if (value === undefined && !isForEncoder) return [];
        return [[field.name, visit(field.type, value, childPath(path, field.name))]];
      }),
    );
  }

  function standIn(field: AvroField): unknown {
    if (field.default !== undefined) return defaultValue(field.type, field.default);
    return isForEncoder ? witnessFor(field.type) : undefined;
  }

  function visitUnion(union: AvroUnion, value: unknown, path: string): unknown {
    const refusals: unknown[] = [];
    for (const { branch, inner, tag } of readingsOf(union, value)) {
      try {
        const result = visit(branch, inner, path);
        const key = isForEncoder ? tagOf(branch) : tag;
        return key === undefined || result === null ? result : { [key]: result };
      } catch (error) {
        // A branch of the value's own shape was probably meant, so its complaint is the useful one.
        if (tag !== undefined || shapeOf(branch) === shapeOfValue(value)) refusals.push(error);
      }
    }
    throw refusals[0] ?? misfit(union, value, path);
  }

  return visit(schema.root, example, '');
}

/** Likeliest first. */
function readingsOf(union: AvroUnion, value: unknown): Reading[] {
  const shape = shapeOfValue(value);
  const entries = shape === 'object' ? Object.entries(value as object) : [];
  const wrapped = (entries.length === 1 ? entries : []).flatMap(([tag, inner]): Reading[] => {
    const exact = union.branches.filter((branch) => tagOf(branch) === tag);
    const branches = exact.length > 0 ? exact : union.branches.filter((branch) => simpleNameOf(tagOf(branch)) === tag);
    return branches.map((branch) => ({ branch, inner, tag }));
  });
  const bare = union.branches
    .toSorted((a, b) => Number(shapeOf(b) === shape) - Number(shapeOf(a) === shape))
    .map((branch) => ({ branch, inner: value }));
  const isTagMeant =
    union.tags ?? wrapped.some(({ tag, inner }) => typeof inner === 'string' && union.textTags?.includes(tag));
  return isTagMeant ? [...wrapped, ...bare] : [...bare, ...wrapped];
}

function shapeOfValue(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  if (types.isUint8Array(value)) return 'buffer';
  return typeof value === 'bigint' || types.isDate(value) ? 'number' : typeof value;
}
