import { sql } from 'kysely';
import type { Session } from './session';
import type { Tables } from './tables';

/** One more than the table's highest `id`. Writes run one at a time, so no sequence is needed. */
export async function nextId({ db }: Session, table: keyof Tables): Promise<number> {
  const { rows } = await sql<{ id: number | null }>`select max(id) as id from ${sql.table(table)}`.execute(db);
  return (rows[0]?.id ?? 0) + 1;
}
