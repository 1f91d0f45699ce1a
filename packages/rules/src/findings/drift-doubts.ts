import { stringifyJson, valueTestAt } from '@readset/contract';
import { formatOf, type Misreading, type Type } from '@readset/schema';
import type { Doubt } from './problem';
import { decodesThroughReader, isJsonFormat, type Reading } from './reading';
import { counterpartOf } from './shapes';
import type { ValueStop } from './stops';

/** Changes that a decoder takes in silence, and that only the baseline shows to give a value another meaning. */
export function driftDoubts(stop: ValueStop, writer: Type, reading: Reading): Doubt[] {
  const isOnProtobufWire = reading.format === 'protobuf' && decodesThroughReader(reading);
  const detail = isOnProtobufWire
    ? lessThanBefore(stop, writer)
    : isJsonFormat(reading) && otherForm(stop, writer, reading);
  return detail ? [{ rule: 'meaning-changed', severity: 'risk', producersAlone: true, instance: 'form', detail }] : [];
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
function otherForm({ need, types }: ValueStop, writer: Type, { shown, examples, rules }: Reading): string | undefined {
  const before = counterpartOf(writer, types.before);
  if (writer.kind !== 'string' || before?.kind !== 'string' || before === writer) return undefined;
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
