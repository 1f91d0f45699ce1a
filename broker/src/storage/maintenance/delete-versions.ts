import { sql } from 'kysely';
import { inBatches } from '../in-batches';
import type { Session } from '../session';

/** Deletes an application's versions, and their rows in each of `tables`. */
export async function deleteVersions(
  session: Session,
  application: string,
  ids: number[],
  tables: string[],
): Promise<void> {
  const { db } = session;
  await keepEndings(session, application, new Set(ids));
  for (const batch of inBatches(ids)) {
    for (const table of tables) {
      await sql`delete from ${sql.table(table)} where version_id in (${sql.join(batch)})`.execute(db);
    }
    await db.deleteFrom('versions').where('id', 'in', batch).execute();
  }
}

/** A deployment that ended a stay which is kept becomes an undeployment, or a later backfill would revive that stay. */
async function keepEndings({ db }: Session, application: string, doomed: Set<number>): Promise<void> {
  const endings = await db
    .selectFrom('stays')
    .innerJoin('events', (join) =>
      join
        .onRef('events.application', '=', 'stays.application')
        .onRef('events.environment', '=', 'stays.environment')
        .onRef('events.at', '=', 'stays.until')
        .onRef('events.instance', '=', 'stays.instance'),
    )
    .select(['events.id', 'events.version_id as arrived', 'stays.version_id as left'])
    .where('stays.application', '=', application)
    .where('events.kind', '=', 'deployment')
    .$narrowType<{ arrived: number }>()
    .execute();
  const ids = endings.filter(({ arrived, left }) => doomed.has(arrived) && !doomed.has(left)).map(({ id }) => id);
  for (const batch of inBatches(ids)) {
    await db.updateTable('events').set({ kind: 'undeployment', version_id: null }).where('id', 'in', batch).execute();
  }
}
