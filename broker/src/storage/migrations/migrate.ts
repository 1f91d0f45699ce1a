import { ReadsetError } from '@readset/contract';
import { sql } from 'kysely';
import type { Session } from '../session';
import { LEDGER_TABLE } from '../tables';
import { MIGRATIONS, type Migration } from './migrations';

const LEDGER = `create table if not exists ${LEDGER_TABLE} (
  name text not null primary key, position bigint not null, tables text not null)`;

/** Applies what is missing. In a write session, so instances that start together migrate once, and all or nothing. */
export async function migrate(session: Session, migrations: Migration[] = MIGRATIONS): Promise<void> {
  const { db, engine } = session;
  await execute(session, [LEDGER]);
  const applied = (await appliedMigrations(session)).map(({ name }) => name);
  refuseNewer(`The database ${engine.shownAs}`, applied, migrations);
  for (const [position, migration] of migrations.entries()) {
    if (applied.includes(migration.name)) continue;
    const tables = JSON.stringify(await apply(session, migration));
    await db.insertInto('readset_migrations').values({ name: migration.name, position, tables }).execute();
  }
}

/** An export of the wrong database would pass for a backup. */
export async function refuseUnused(session: Session): Promise<void> {
  if ((await tableNames(session)).includes(LEDGER_TABLE)) return;
  throw new ReadsetError(
    'usage',
    `No broker has used the database ${session.engine.shownAs}. Check that --db or READSET_DB names the right one.`,
  );
}

export function refuseNewer(subject: string, applied: string[], known: Migration[]): void {
  const unknown = applied.find((name) => !known.some((migration) => migration.name === name));
  if (unknown === undefined) return;
  throw new ReadsetError(
    'conflict',
    `${subject} is from a newer release of Readset: it has the migration "${unknown}". Upgrade Readset to use it.`,
  );
}

/** Oldest first, each with the tables that it created. */
export async function appliedMigrations({ db }: Session): Promise<{ name: string; tables: string[] }[]> {
  const rows = await db.selectFrom('readset_migrations').selectAll().orderBy('position').execute();
  return rows.map(({ name, tables }) => ({ name, tables: JSON.parse(tables) as string[] }));
}

/** The tables that hold the broker's data, or those of them with this column. Others may share the database. */
export async function ownTables(session: Session, withColumn?: string): Promise<string[]> {
  const created = (await appliedMigrations(session)).flatMap(({ tables }) => tables);
  return (await tableNames(session, withColumn)).filter((name) => created.includes(name)).sort();
}

/** Returns the tables that it created. */
async function apply(session: Session, { statements }: Migration): Promise<string[]> {
  const before = await tableNames(session);
  await execute(session, statements);
  return (await tableNames(session)).filter((name) => !before.includes(name));
}

async function execute({ db, engine }: Session, statements: string[]): Promise<void> {
  try {
    for (const statement of statements) await sql.raw(statement).execute(db);
  } catch (cause) {
    const next = 'Give the broker a database of its own, in which it may create tables.';
    throw new ReadsetError('conflict', `Can't set up ${engine.shownAs}: ${(cause as Error).message}. ${next}`, {
      cause,
    });
  }
}

async function tableNames({ db, engine }: Session, withColumn?: string): Promise<string[]> {
  const { rows } = await sql.raw<{ table_name: string; column_name: string }>(engine.columns).execute(db);
  const columns = rows.filter(({ column_name }) => column_name === (withColumn ?? column_name));
  return [...new Set(columns.map(({ table_name }) => table_name))];
}
