import { ReadsetError } from '@readset/contract';
import { PostgresDialect, sql } from 'kysely';
import { Pool, TypeOverrides, types } from 'pg';
import { type Db, type Engine, type Row, SCAN_ROWS } from './engine';

/** Connection failures, exhausted resources, lock time-outs and shutdowns, and the socket's own errors. */
const OUTAGE_CODE = /^(08|53|55P03|57|25P03|25006|ECONN|ETIMEDOUT|EHOSTUNREACH|EPIPE)/;

// Queries look up short lists by index, and a list from JSON is estimated too badly to leave that to the planner.
const SETTINGS =
  'set local enable_seqscan = off; set local enable_mergejoin = off; set local enable_hashjoin = off; set local jit = off';
const BEGIN_READ = `begin isolation level repeatable read read only; ${SETTINGS}`;
// The time-outs keep an instance that froze with the lock from stopping the others.
const BEGIN_WRITE = `begin isolation level read committed; ${SETTINGS};
  set local lock_timeout = '60s'; set local idle_in_transaction_session_timeout = '50s';
  select pg_advisory_xact_lock(hashtext('readset'), hashtext(current_schema()))`;

export function postgresEngine(url: string): Engine {
  return {
    shownAs: withoutCredentials(url),
    dialect: new PostgresDialect({ pool: async () => poolFor(url) }),
    beginRead: (db) => sql.raw(BEGIN_READ).execute(db),
    beginWrite: (db) => sql.raw(BEGIN_WRITE).execute(db),
    jsonRows: 'jsonb_array_elements',
    columns: `select relname as table_name, attname as column_name from pg_class join pg_attribute on attrelid = pg_class.oid
      where relkind = 'r' and relnamespace = (select oid from pg_namespace where nspname = current_schema())`,
    scan,
    isOutage(error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      return OUTAGE_CODE.test(code) || /^Connection terminated|not queryable/.test(message);
    },
  };
}

function poolFor(connectionString: string): Pool {
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({ connectionString, types: parsers, connectionTimeoutMillis: 10_000, keepAlive: true });
  // A lost connection fails its query or is replaced. With no listener, it would also end the process.
  const ignore = (): void => {};
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

async function* scan(db: Db, table: string): AsyncIterable<Row> {
  await sql`declare scan no scroll cursor for select * from ${sql.table(table)}`.execute(db);
  for (let rows: Row[] | undefined; rows?.length !== 0; ) {
    ({ rows } = await sql<Row>`fetch ${sql.lit(SCAN_ROWS)} from scan`.execute(db));
    yield* rows;
  }
  await sql`close scan`.execute(db);
}

function withoutCredentials(text: string): string {
  // A socket's URL may have a user and no host.
  const bare = text.replace(/\/\/[^/?#]*@/, '//');
  const url = URL.canParse(bare) ? new URL(bare) : undefined;
  if (url && !url.hash && !url.pathname.includes('@')) return `postgres://${url.host}${url.pathname}`;
  throw new ReadsetError(
    'usage',
    "The database's URL is not valid. Write it like postgres://user:password@host/name, with the password percent-encoded.",
  );
}
