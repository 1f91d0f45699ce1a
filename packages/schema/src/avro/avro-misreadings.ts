import type { Decoding, Json } from '@readset/contract';
import type { Misreading } from '../format';
import type { AvroEnum, AvroType } from './avro-type';
import { unknownSymbols } from './resolution';
import { tellingValue } from './telling-value';

/** The promotions that lose something, as "writer reader", each with a smallest value that does not survive it. */
const LOSSY = new Map<string, Json>([
  ['int float', 2 ** 24 + 1],
  ['long float', 2 ** 24 + 1],
  ['long double', '9007199254740993'],
  ['bytes string', '\u00ff'],
]);

/** For types that the decoder pairs. The writer's schema alone converts nothing, so it misreads nothing. */
export function avroMisreadings(reader: AvroType, writer: AvroType, decoding: Decoding): Misreading[] {
  if (decoding === 'writer') return [];
  if (reader.avro === 'enum' && writer.avro === 'enum') return symbolMisreadings(reader, writer, decoding);
  if (reader.avro === 'int' && writer.avro === 'long') {
    const detail = "the writer's long may not fit the reader's int";
    return [{ rule: 'value-truncated', detail, value: tellingValue(writer, reader) }];
  }
  const value = LOSSY.get(`${writer.avro} ${reader.avro}`);
  const detail = `the writer's ${writer.label} loses something as the reader's ${reader.label}`;
  return value === undefined ? [] : [{ rule: 'precision-lost', detail, value }];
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
  const fallback = reader.defaultSymbol;
  return unknownSymbols(reader, writer).map((value) =>
    fallback === undefined
      ? { rule: 'symbol-unknown', detail: `the writer may send ${value}, which the reader does not know`, value }
      : { rule: 'symbol-defaulted', detail: `the writer's ${value} is read as the default, ${fallback}`, value },
  );
}
