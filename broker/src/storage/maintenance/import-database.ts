import type { Readable } from 'node:stream';
import { ReadsetError } from '@readset/contract';
import { sql } from 'kysely';
import type { Row } from '../engines/engine';
import { insertRows } from '../insert-rows';
import { migrate, ownTables, refuseNewer } from '../migrations/migrate';
import { MIGRATIONS } from '../migrations/migrations';
import { openStore } from '../open-store';
import type { Session } from '../session';
import type { Tables } from '../tables';
import { readExport, unreadable } from './read-export';

/** Loads an export, of this release or an older one, into an empty database. It is all or nothing. */
export async function importDatabase(db: string, input: Readable): Promise<{ rows: number }> {
  // Until it is read, a stream's error would have no listener.
  input.on('error', () => {});
  try {
    const store = await openStore(db);
    return await store.write((session) => load(session, input)).finally(() => store.close());
  } finally {
    input.destroy();
  }
}

async function load(session: Session, input: Readable): Promise<{ rows: number }> {
  await dropEmptyTables(session);
  if (input.errored) throw input.errored;
  let tables: string[] = [];
  let rows = 0;
  for await (const part of readExport(input)) {
    if ('migrations' in part) {
      // The rows go into the tables as they were then, and are migrated like any others.
      refuseNewer('The export', part.migrations, MIGRATIONS);
      await migrate(
        session,
        MIGRATIONS.filter(({ name }) => part.migrations.includes(name)),
      );
      tables = await ownTables(session);
    } else {
      if (!tables.includes(part.table)) throw unreadable(`The export has rows of an unknown table, "${part.table}"`);
      await insertAll(session, part.table, part.rows);
      rows += part.rows.length;
    }
  }
  await migrate(session);
  return { rows };
}

async function dropEmptyTables(session: Session): Promise<void> {
  const { db, engine } = session;
  for (const table of await ownTables(session)) {
    const { rows } = await sql`select 1 from ${sql.table(table)} limit 1`.execute(db);
    if (rows.length > 0) {
      throw new ReadsetError('conflict', `The database ${engine.shownAs} already has data. Import into a new one.`);
    }
    await db.schema.dropTable(table).execute();
  }
  await db.deleteFrom('readset_migrations').execute();
}

async function insertAll(session: Session, table: string, rows: Row[]): Promise<void> {
  const inserted = await insertRows(session, table as keyof Tables, rows as never[]).catch((error: Error) => {
    throw session.engine.isOutage(error) ? error : unreadable(`A row of "${table}" does not fit (${error.message})`);
  });
  if (inserted < rows.length) throw unreadable(`The export has a row of "${table}" twice`);
}
