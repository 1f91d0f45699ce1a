import type { Stay } from '@readset/rules';
import { sql } from 'kysely';
import { SUMMARY_COLUMNS, type SummaryRow, withSummaries } from '../fleet/with-summaries';
import { addLabel } from '../labels';
import { listed } from '../listed';
import type { Session } from '../session';
import type { VersionRow } from '../tables';

/** Returns whether the tag is new to the version. */
export async function addTag(session: Session, version: VersionRow, name: string): Promise<boolean> {
  if (!(await addLabel(session, version, { kind: 'tag', name }))) return false;
  const at = session.now.getTime();
  await session.db
    .insertInto('tag_times')
    .values({ version_id: version.id, name, at })
    .onConflict((conflict) => conflict.columns(['version_id', 'name']).doUpdateSet({ at }))
    .execute();
  return true;
}

export async function tagNames({ db }: Session): Promise<string[]> {
  const rows = await db.selectFrom('labels').select('name').distinct().where('kind', '=', 'tag').execute();
  return rows.map(({ name }) => name);
}

/** A tag read as an environment, oldest first: a version stays until its application's next one gets the tag. */
export async function taggedStays(session: Session, tag: string, applications: string[]): Promise<Stay[]> {
  const taggedAt = sql`coalesce(tag_times.at, versions.published_at)`;
  const { rows } = await sql<SummaryRow & { since: number; until: number | null }>`
    select ${SUMMARY_COLUMNS}, ${taggedAt} as since,
      lead(${taggedAt}) over (partition by labels.application order by labels.position) as until
    from labels
    join versions on versions.id = labels.version_id
    left join tag_times on tag_times.version_id = labels.version_id and tag_times.name = labels.name
    where labels.application in ${listed(session, applications)} and labels.kind = 'tag' and labels.name = ${tag}
    order by labels.position`.execute(session.db);
  return withSummaries(
    session,
    rows,
    (version, row): Stay => ({
      environment: tag,
      version,
      kind: 'deployment',
      since: row.since,
      until: row.until ?? undefined,
    }),
  );
}
