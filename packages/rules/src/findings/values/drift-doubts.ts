import { parsePath, stringifyJson, valueTestAt } from '@readset/contract';
import { formatOf, type Misreading, type Type } from '@readset/schema';
import { changedUnit } from './changed-unit';
import { examplesAt } from '../reads/examples-at';
import type { Doubt } from '../problem';
import { decodesThroughReader, isJsonFormat, type Reading } from '../reads/reading';
import { counterpartOf } from '../shapes';
import type { ValueStop } from '../walk/stops';

/** Changes that a decoder takes in silence, and that only the baseline shows to give a value another meaning. */
export function driftDoubts(stop: ValueStop, writer: Type, reading: Reading): Doubt[] {
  const weight = { severity: 'risk', producersAlone: true, instance: 'form' } as const;
  if (isJsonFormat(reading) && mayNowBeEmpty(stop, writer, reading)) {
    return [{ ...weight, rule: 'values-widened', detail: 'the producer may now send an empty list', value: [] }];
  }
  const detail = driftOf(stop, writer, reading);
  return detail ? [{ ...weight, rule: 'meaning-changed', detail }] : [];
}

function driftOf(stop: ValueStop, writer: Type, reading: Reading): string | undefined {
  const before = counterpartOf(writer, stop.types.before);
  if (isJsonFormat(reading)) return before && (otherUnit(before, writer) ?? otherForm(stop, before, writer, reading));
  if (reading.format === 'avro') return before && otherSize(before, writer);
  return decodesThroughReader(reading) ? lessThanBefore(stop, writer) : undefined;
}

/** A list has a sample only where the empty one is not valid. */
function mayNowBeEmpty({ need, types }: ValueStop, writer: Type, reading: Reading): boolean {
  const before = counterpartOf(writer, types.before);
  if (writer.kind !== 'list' || before === writer || before?.sample === undefined || writer.sample !== undefined)
    return false;
  return !examplesAt(parsePath(need.path), reading).some((list) => Array.isArray(list) && list.length === 0);
}

/** A label has the `format`, which a team may have made up, as in `unix-seconds`. */
function otherUnit(before: Type, writer: Type): string | undefined {
  if (writer.kind === 'record' || writer.kind === 'enum' || !changedUnit(before.label, writer.label)) return undefined;
  return `the producer sends ${writer.label} where it sent ${before.label}`;
}

/** The sample of a `fixed` has its size. A decimal is worth the same in any. */
function otherSize(before: Type, writer: Type): string | undefined {
  if (before.kind !== 'bytes' || typeof before.sample !== 'string' || before.meaning) return undefined;
  return before.sample === writer.sample ? undefined : `it is no longer ${before.sample.length} bytes long`;
}

function lessThanBefore({ types: { reader, before } }: ValueStop, writer: Type): string | undefined {
  if (!before || before.kind !== reader?.kind) return undefined;
  const isOneOfMany = before.kind === 'list' && writer.kind !== 'list' && writer.kind !== 'map';
  const isFlagOfNumber = before.kind === 'integer' && writer.kind === 'boolean';
  return isOneOfMany || isFlagOfNumber
    ? `the producer sends one ${writer.label} where it sent ${before.label}`
    : undefined;
}

/** For text whose schema now allows more: whether the consumer's example or its matcher shows that to matter. */
function otherForm(
  { need }: ValueStop,
  before: Type,
  writer: Type,
  { shown, examples, rules }: Reading,
): string | undefined {
  if (writer.kind !== 'string' || before.kind !== 'string' || before === writer) return undefined;
  const misreadings = (type: Type, sent: Type): Misreading[] =>
    formatOf('json-schema').misreadings(type, sent, 'resolve');
  const [widening] = misreadings(before, writer);
  if (!widening) return undefined;

  const lost = [...(shown.get(need.path)?.values ?? [])].find((value) => {
    const example: Type = { kind: 'enum', label: 'example', symbols: [value] };
    return misreadings(writer, example).length > 0 && misreadings(before, example).length === 0;
  });
  if (lost !== undefined)
    return `the producer now writes it in another form, which ${stringifyJson(lost)} does not have`;
  const { value } = widening;
  const isRefused = value !== undefined && valueTestAt(need.path, examples[0]?.value ?? null, rules)?.(value) === false;
  return isRefused ? `the producer may now send ${stringifyJson(value)}, which its matcher refuses` : undefined;
}
