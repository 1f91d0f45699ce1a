import type { Decoding, Json } from '@readset/contract';
import type { Misreading } from '../format';
import type { AvroEnum, AvroType } from './avro-type';
import { unknownSymbols } from './resolution';
import { tellingValue } from './telling-value';
import { shapeOf } from './union-of';

/** The promotions that lose something, as "writer reader", each with a smallest value that does not survive it. */
const LOSSY = new Map<string, Json>([
  ['int float', 2 ** 24 + 1],
  ['long float', 2 ** 24 + 1],
  ['long double', '9007199254740993'],
  ['bytes string', '\u00ff'],
]);

/** Where the decoder converts nothing, these arrive as the same kind of value, from a wider range than was expected. */
const WIDER = new Set([
  'long int',
  'float int',
  'float long',
  'double int',
  'double long',
  'string enum',
  'bytes fixed',
]);

export function avroMisreadings(reader: AvroType, writer: AvroType, decoding: Decoding): Misreading[] {
  if (reader.avro === 'enum' && writer.avro === 'enum') return symbolMisreadings(reader, writer, decoding);
  const pair = `${writer.avro} ${reader.avro}`;
  const converts = decoding !== 'writer';
  const value = tellingValue(writer, reader);
  if (converts && LOSSY.has(pair)) {
    const detail = `the writer's ${writer.label} loses something as the reader's ${reader.label}`;
    return [{ rule: 'precision-lost', detail, value: LOSSY.get(pair) }];
  }
  if (converts && pair === 'string bytes') return [];
  const isResized = reader.avro === 'fixed' && writer.avro === 'fixed' && reader.size !== writer.size;
  if (shapeOf(reader) !== shapeOf(writer) || (shapeOf(reader) === 'object' && reader.avro !== writer.avro)) {
    return [{ rule: 'type-changed', detail: `the writer sends ${writer.label} where ${reader.label} is read`, value }];
  }
  if (!WIDER.has(pair) && !isResized) return [];
  const detail = `the writer's ${writer.label} has values that the reader's ${reader.label} does not`;
  return [{ rule: 'values-widened', detail, value }];
}

function symbolMisreadings(reader: AvroEnum, writer: AvroEnum, decoding: Decoding): Misreading[] {
  if (decoding === 'fixed') {
    return writer.symbols.flatMap((value, position): Misreading[] => {
      const seen = reader.symbols[position] ?? value;
      return seen === value
        ? []
        : [{ rule: 'type-changed', detail: `the writer's ${value} is read as ${seen}`, value }];
    });
  }
  const fallback = decoding === 'resolve' ? reader.defaultSymbol : undefined;
  return unknownSymbols(reader, writer).map((value) =>
    fallback === undefined
      ? { rule: 'symbol-unknown', detail: `the writer may send ${value}, which the reader does not know`, value }
      : { rule: 'symbol-defaulted', detail: `the writer's ${value} is read as the default, ${fallback}`, value },
  );
}
