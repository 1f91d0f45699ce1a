import type { Dialect, Kysely } from 'kysely';
import type { Tables } from '../tables';

export type Db = Kysely<Tables>;
/** Few enough that a page of large documents fits in memory. */
export const SCAN_ROWS = 200;

export type Row = Record<string, string | number | null>;

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  /** The database's name, with no credentials. */
  shownAs: string;
  dialect: Dialect;
  /** Starts a transaction that sees one snapshot. */
  beginRead(db: Db): Promise<unknown>;
  /** Starts a transaction once no other write, in any process, is under way. */
  beginWrite(db: Db): Promise<unknown>;
  /** The SQL function that turns a JSON list into rows with a column `value`. */
  jsonRows: string;
  /** A query for the `table_name` and `column_name` of each column. */
  columns: string;
  /** Reads a table of any size, inside a transaction. */
  scan(db: Db, table: string): AsyncIterable<Row>;
  /** Whether the error means that the database is down, full or busy, rather than that a query is wrong. */
  isOutage(error: unknown): boolean;
}
