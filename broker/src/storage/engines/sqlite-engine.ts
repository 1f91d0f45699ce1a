import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Database from 'libsql';
import { LRUCache } from 'lru-cache';
import { LEDGER_TABLE } from '../tables';
import { type Db, type Engine, type Row, SCAN_ROWS } from './engine';

const LOCK_PATIENCE_MS = 20_000;
const LOCK_POLL_MS = 10;

export function sqliteEngine(path: string, mustExist: boolean): Engine {
  return {
    shownAs: path,
    dialect: new SqliteDialect({ database: () => open(path, mustExist) }),
    beginRead: (db) => sql`begin`.execute(db),
    beginWrite: (db) => whenUnlocked(() => sql`begin immediate`.execute(db)),
    jsonRows: 'json_each',
    columns: `select t.name as table_name, c.name as column_name
      from sqlite_master as t, pragma_table_info(t.name) as c where t.type = 'table'`,
    scan,
    isOutage: (error) => /^SQLITE_(BUSY|FULL|IOERR|READONLY|CANTOPEN|CORRUPT)/.test(codeOf(error)),
  };
}

async function open(path: string, mustExist: boolean): Promise<SqliteDatabase> {
  if (mustExist && !existsSync(path)) throw new Error('there is no such file');
  mkdirSync(dirname(path), { recursive: true });
  const database = new Database(path);
  await whenUnlocked(() => {
    database.exec('pragma busy_timeout = 100');
    refuseForeign(database);
    database.exec('pragma journal_mode = wal');
  });
  // A commit reaches the disk before it is acknowledged.
  database.exec('pragma synchronous = full');
  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (text) => database.prepare(text) as SqliteStatement,
  });
  return {
    prepare: (text) => statements.memo(text),
    close() {
      // Prepared statements keep the file open until they are collected, so closing alone leaves the log unmerged.
      database.exec('pragma wal_checkpoint(truncate)');
      database.close();
    },
  };
}

/** Before anything is written, since even the journal mode stays with the file. */
function refuseForeign(database: Database.Database): void {
  const tables = database.prepare("select name from sqlite_master where type = 'table'").all() as { name: string }[];
  if (tables.length === 0 || tables.some(({ name }) => name === LEDGER_TABLE)) return;
  database.close();
  throw new Error("it has another program's tables, and none of Readset's");
}

/** In pages, because libsql can't abandon a statement, and one that is left open keeps the database locked. */
async function* scan(db: Db, table: string): AsyncIterable<Row> {
  for (let last = 0, more = true; more; ) {
    const { rows } = await sql<Row & { rowid: number }>`
      select rowid as rowid, * from ${sql.table(table)} where rowid > ${last} order by rowid limit ${SCAN_ROWS}`.execute(
      db,
    );
    for (const { rowid, ...row } of rows) {
      last = rowid;
      yield row;
    }
    more = rows.length === SCAN_ROWS;
  }
}

/** SQLite's own waiting blocks the event loop, so it gets a moment at a time. */
async function whenUnlocked(attempt: () => unknown): Promise<void> {
  const deadline = Date.now() + LOCK_PATIENCE_MS;
  for (;;) {
    try {
      await attempt();
      return;
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || Date.now() > deadline) throw error;
      await pause(LOCK_POLL_MS);
    }
  }
}

function codeOf(error: unknown): string {
  return String((error as { code?: string }).code);
}
