import type { Json } from '@readset/contract';
import { exactly } from '../exactly';
import type { Misreading } from '../format';
import { enumMisreadings } from './enum-misreadings';
import { messagePairs } from './message-pairs';
import {
  elementOf,
  isRepeated,
  type ProtoEnum,
  type ProtoMap,
  type ProtoMessage,
  type ProtoScalar,
  type ProtoType,
} from './proto-model';
import { INT32_RANGE, type IntegerRange } from './scalars';
import { tellingValue } from '../telling-value';
import { familyOf } from './wire-types';

/** The byte ff, which no UTF-8 text holds. */
export const NOT_UTF8 = '/w==';

/** After https://protobuf.dev/programming-guides/proto3/#updating. */
export function misreadings(reader: ProtoType, writer: ProtoType): Misreading[] {
  if (reader.kind === 'map' && writer.kind === 'map') return keyMisreadings(reader, writer);
  if (reader.kind === 'map' || writer.kind === 'map')
    return arrivesAsEntries(reader, writer) ? [] : retyped(reader, writer);
  if (reader.kind === 'list') return [];
  if (writer.kind === 'list') {
    const item = tellingValue(writer.items);
    const detail = `the reader's single ${reader.label} can't hold the writer's ${writer.label}`;
    return [{ rule: 'type-changed', detail, value: [item, item] }];
  }
  if (familyOf(reader) !== familyOf(writer)) return retyped(reader, writer);
  if (reader.kind === 'record' || writer.kind === 'record') return [];
  if (reader.kind === 'enum' && writer.kind === 'enum') return enumMisreadings(reader, writer);
  if (reader.kind === 'string' && writer.kind === 'bytes') {
    return [
      {
        rule: 'precision-lost',
        detail: "the writer's bytes need not be the UTF-8 that the reader's string expects",
        value: NOT_UTF8,
      },
    ];
  }
  return rangeMisreadings(reader, writer);
}

function retyped(reader: ProtoType, writer: ProtoType): Misreading[] {
  const detail = `the writer's ${writer.label} is encoded differently from the reader's ${reader.label}`;
  // A 1 is true however it is written.
  const value = reader.kind === 'boolean' && writer.kind === 'integer' ? 2 : tellingValue(writer);
  return [{ rule: 'type-changed', detail, value }];
}

function keyMisreadings(reader: ProtoMap, writer: ProtoMap): Misreading[] {
  return misreadings(reader.keys, writer.keys).map(({ rule, detail, value }) => ({
    rule,
    detail: `in its keys, ${detail}`,
    value: { [String(value as string)]: tellingValue(writer.values) },
  }));
}

/**
 * A map is a repeated message of a key and a value. No path leads into both, so all that the reader's entry holds
 * must arrive.
 */
function arrivesAsEntries(reader: ProtoType, writer: ProtoType): boolean {
  const [ours, theirs] = [elementOf(reader), elementOf(writer)];
  return (
    ours.kind === 'record' &&
    theirs.kind === 'record' &&
    messagePairs(ours, theirs).every(({ reader, writer }) => fieldsArrive(reader, writer))
  );
}

function fieldsArrive(reader: ProtoMessage, writer: ProtoMessage): boolean {
  return reader.fields.every((field) => {
    const written = writer.byNumber.get(field.number);
    if (written?.key !== field.key || field.oneof !== written.oneof || field.delimited !== written.delimited)
      return false;
    if (isRepeated(written.type) && !isRepeated(field.type)) return false;
    return misreadings(elementOf(field.type), elementOf(written.type)).length === 0;
  });
}

function rangeMisreadings(reader: ProtoScalar | ProtoEnum, writer: ProtoScalar | ProtoEnum): Misreading[] {
  const value = valueOutside(reader.kind === 'enum' ? INT32_RANGE : reader.facts.range, writer);
  if (value !== undefined) {
    return [
      {
        rule: 'value-truncated',
        detail: `the writer's ${writer.label} does not fit the reader's ${reader.label}`,
        value,
      },
    ];
  }
  if (reader.kind !== 'enum') return [];
  let unnamed = 0;
  while (reader.byNumber.has(unnamed)) unnamed++;
  if (writer.kind === 'boolean' && unnamed > 1) return [];
  const detail = `the writer's ${writer.label} has values that the reader's ${reader.label} has no name for`;
  return [{ rule: 'values-widened', detail, value: writer.kind === 'boolean' ? unnamed === 1 : unnamed }];
}

function valueOutside(range: IntegerRange | undefined, writer: ProtoScalar | ProtoEnum): Json | undefined {
  if (!range) return undefined;
  if (writer.kind === 'enum') return writer.values.find(({ number }) => number < range.min || number > range.max)?.name;
  const { min, max } = writer.facts.range ?? range;
  if (max <= range.max) return min < range.min ? Number(range.min - 1n) : undefined;
  const value = exactly(range.max + 1n);
  return typeof value === 'bigint' ? String(value) : value;
}
