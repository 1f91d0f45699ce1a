import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { ReadsetError } from '@readset/contract';
import * as v from 'valibot';
import type { Row } from '../engines/engine';
import { BATCH_SIZE } from '../in-batches';
import { EXPORT_FORMAT } from './export-format';

const BATCH_CHARACTERS = 4_000_000;

const Header = v.object({ readsetExport: v.literal(EXPORT_FORMAT), migrations: v.array(v.string()) });
const Line = v.union([
  v.object({ row: v.record(v.string(), v.nullable(v.union([v.string(), v.pipe(v.number(), v.safeInteger())]))) }),
  v.object({ table: v.string() }),
  v.object({ rows: v.number() }),
]);

export type ExportPart = { migrations: string[] } | { table: string; rows: Row[] };

/** Yields the header, then the rows in batches. Throws at the end unless the whole export was there. */
export async function* readExport(input: Readable): AsyncIterable<ExportPart> {
  let batch: { table: string; rows: Row[] } | undefined;
  let [lineNumber, characters, rows] = [0, 0, 0];
  let stated: number | undefined;
  for await (const text of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
    lineNumber += 1;
    if (text.trim() === '') continue;
    if (!batch) {
      yield parseLine(Header, text, 'This is not the output of `readset export`, or it is from a newer release');
      batch = { table: '', rows: [] };
      continue;
    }
    const line = parseLine(Line, text, `Line ${lineNumber} of the export is damaged or cut short`);
    if (!('row' in line) || batch.rows.length === BATCH_SIZE || characters > BATCH_CHARACTERS) {
      if (batch.rows.length > 0) yield batch;
      batch = { table: 'table' in line ? line.table : batch.table, rows: [] };
      characters = 0;
    }
    if ('rows' in line) stated = line.rows;
    if (!('row' in line)) continue;
    batch.rows.push(line.row);
    characters += text.length;
    rows += 1;
  }
  if (stated !== rows) throw unreadable(batch ? 'The export is cut short, or has lost lines' : 'The export is empty');
}

function parseLine<T>(schema: v.GenericSchema<unknown, T>, text: string, complaint: string): T {
  try {
    // Trimming also drops a byte-order mark.
    return v.parse(schema, JSON.parse(text.trim()));
  } catch {
    throw unreadable(complaint);
  }
}

export function unreadable(complaint: string): ReadsetError {
  return new ReadsetError('bad-input', `${complaint}. Nothing was imported; export it again, as UTF-8.`);
}
