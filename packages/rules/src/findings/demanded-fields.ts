import { childPath, EACH_ITEM, EACH_VALUE } from '@readset/contract';
import { type Field, formatOf, type Type } from '@readset/schema';
import { firstVisits } from './walk/first-visits';
import { decodesThroughReader, type Reading } from './reads/reading';
import { branchesOf } from './shapes';

export interface Demand {
  path: string;
  reader: Field;
  writer: Field;
}

/** The writer's fields without which the consumer's decoder would fail, read or not. */
export function demandedFields(reading: Reading): Demand[] {
  if (!reading.resolution || !decodesThroughReader(reading)) return [];
  const { reader: own, writer: theirs, decoding } = reading.resolution;
  const format = formatOf(reading.format);
  const isFirstVisit = firstVisits();
  const demands: Demand[] = [];
  const queue: [reader: Type, writer: Type, path: string][] = [[own.root, theirs.root, '']];
  const visit = (...next: (typeof queue)[number]): number => queue.push(next);

  for (const [readerType, writerType, path] of queue) {
    for (const writer of branchesOf(writerType)) {
      for (const reader of format.readerBranchesFor(branchesOf(readerType), writer, decoding)) {
        if (!isFirstVisit('', reader, writer)) continue;
        if (reader.kind === 'list' && writer.kind === 'list')
          visit(reader.items, writer.items, childPath(path, EACH_ITEM));
        if (reader.kind === 'map' && writer.kind === 'map')
          visit(reader.values, writer.values, childPath(path, EACH_VALUE));
        if (reader.kind !== 'record' || writer.kind !== 'record') continue;
        for (const field of reader.fields) {
          const match = format.writerFieldFor(field, reader, writer, decoding);
          if (!match) continue;
          const inner = childPath(path, field.key);
          if (field.demanded || decoding === 'fixed') demands.push({ path: inner, reader: field, writer: match });
          visit(field.type, match.type, inner);
        }
      }
    }
  }

  return demands;
}
