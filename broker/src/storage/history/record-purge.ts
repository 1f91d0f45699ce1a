import { unknownName } from '@readset/contract';
import type { Session } from '../session';

/** Only a topic's latest purge matters. Returns whether this is it. */
export async function recordPurge(
  session: Session,
  { environment, topic }: { environment: string; topic: string },
  at: number,
): Promise<boolean> {
  const { db } = session;
  const topics = db.selectFrom('links').select('name').where('role', 'in', ['writes-topic', 'consumes-topic']);
  if (!(await topics.where('name', '=', topic).limit(1).executeTakeFirst())) {
    throw unknownName(
      'topic',
      topic,
      (await topics.execute()).map(({ name }) => name),
    );
  }
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('purges')
    .values({ environment, topic, at })
    .onConflict((conflict) =>
      conflict.columns(['environment', 'topic']).doUpdateSet({ at }).where('purges.at', '<', at),
    )
    .executeTakeFirstOrThrow();
  return Number(numInsertedOrUpdatedRows) > 0;
}
