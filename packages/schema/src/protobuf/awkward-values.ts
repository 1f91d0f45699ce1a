import type { Json } from '@readset/contract';
import { NOT_UTF8 } from './misreadings';
import type { ProtoMessage, ProtoType } from './proto-model';
import { tellingValue } from '../telling-value';
import { messageWith } from './message-with';

/** The least number whose varint, and so the least length whose prefix, has a byte that is not ASCII. */
const TWO_BYTES = 128;

/**
 * Values, smallest first, whose bytes are the likeliest to trip a decoder that expects something else: they have odd
 * lengths, and bytes with the high bit set in the middle and at the end.
 */
export function* awkwardValues(type: ProtoType, seen = new Set<ProtoMessage>()): Generator<Json> {
  yield tellingValue(type);
  switch (type.kind) {
    case 'record':
      if (seen.has(type)) return;
      seen.add(type);
      for (const field of type.fields) {
        for (const value of awkwardValues(field.type, seen)) yield messageWith(type, field, value) ?? {};
      }
      return;
    case 'list':
      for (const item of awkwardValues(type.items, seen)) yield [item];
      return yield* [2, TWO_BYTES].map((length) => Array<Json>(length).fill(tellingValue(type.items)));
    case 'map':
      for (const key of awkwardValues(type.keys)) yield { [String(key as string)]: tellingValue(type.values) };
      for (const value of awkwardValues(type.values, seen)) yield { [type.sampleKey]: value };
      return;
    case 'enum':
      return yield* type.symbols;
    case 'integer':
      return yield* [7, TWO_BYTES, String(type.facts.range?.max), String(type.facts.range?.min)];
    case 'number':
      return yield* [-1, -0.1];
    case 'string':
      return yield* ['é', 'a'.repeat(TWO_BYTES)];
    case 'bytes':
      return yield NOT_UTF8;
    default:
      return yield false;
  }
}
