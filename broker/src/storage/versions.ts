import { type ApplicationVersion, PUBLISH_FIRST, unknownName } from '@readset/contract';
import { ensureApplications, requireApplication } from './applications';
import { checkName } from './check-name';
import { nextId } from './next-id';
import type { Session } from './session';
import type { VersionRow } from './tables';

const RECENT_VERSIONS = 300;

export function findVersion(
  { db }: Session,
  { application, version }: ApplicationVersion,
): Promise<VersionRow | undefined> {
  return db
    .selectFrom('versions')
    .selectAll()
    .where('application', '=', application)
    .where('name', '=', version)
    .executeTakeFirst();
}

export async function requireVersion(session: Session, wanted: ApplicationVersion): Promise<VersionRow> {
  const found = await findVersion(session, wanted);
  if (found) return found;
  await requireApplication(session, wanted.application);
  const recent = await recentVersions(session, wanted.application);
  throw unknownName(
    `published version of ${wanted.application}`,
    wanted.version,
    recent.map(({ name }) => name),
    PUBLISH_FIRST,
  );
}

/** A version may exist before it has any content. */
export async function ensureVersion(
  session: Session,
  wanted: ApplicationVersion,
): Promise<VersionRow & { created: boolean }> {
  const found = await findVersion(session, wanted);
  if (found) return { ...found, created: false };
  checkName('version', wanted.version);
  await ensureApplications(session, [wanted.application]);
  const row: VersionRow = {
    id: await nextId(session, 'versions'),
    application: wanted.application,
    name: wanted.version,
    published_at: session.now.getTime(),
    branched: 0,
    manifest_hash: null,
    offer_hash: null,
    contracts_hash: '',
  };
  await session.db.insertInto('versions').values(row).execute();
  return { ...row, created: true };
}

/** Newest first. */
export function recentVersions({ db }: Session, application: string, count = RECENT_VERSIONS): Promise<VersionRow[]> {
  return db
    .selectFrom('versions')
    .selectAll()
    .where('application', '=', application)
    .orderBy('id', 'desc')
    .limit(count)
    .execute();
}
