import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { appliedMigrations, ownTables } from '../migrations/migrate';
import { withStore } from '../open-store';
import type { Session } from '../session';
import { EXPORT_FORMAT, type ExportHeader, type ExportLine } from './export-format';

const CHUNK_CHARACTERS = 64_000;

/** Streams one snapshot of every table, while brokers keep running. It leaves `output` open. */
export function exportDatabase(db: string, output: Writable): Promise<{ rows: number }> {
  return withStore(db, (store) =>
    store.read(async (session) => {
      const footer = { rows: 0 };
      await pipeline(inChunks(lines(session, footer)), output, { end: false });
      return footer;
    }),
  );
}

async function* lines(session: Session, footer: { rows: number }): AsyncIterable<ExportHeader | ExportLine> {
  yield { readsetExport: EXPORT_FORMAT, migrations: (await appliedMigrations(session)).map(({ name }) => name) };
  for (const table of await ownTables(session)) {
    yield { table };
    for await (const row of session.engine.scan(session.db, table)) {
      footer.rows += 1;
      yield { row };
    }
  }
  yield footer;
}

async function* inChunks(values: AsyncIterable<object>): AsyncIterable<string> {
  let chunk = '';
  for await (const value of values) {
    // Some readers of lines, Node's among them, also break at these two.
    chunk += `${JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
