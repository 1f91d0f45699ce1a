import type { Session } from '../storage/session';
import { RegistryError } from './registry-error';
import { clearSettings, requireWritable } from './storage/settings';
import { emptySchema } from './storage/stored-schemas';
import {
  findReferrers,
  findVersions,
  requireSubject,
  requireVersion,
  type StoredVersion,
  type VersionName,
} from './storage/subject-versions';

const SET_PERMANENT = 'was soft deleted. Set permanent=true to delete it for good.';
const SOFT_FIRST = 'must be soft deleted before it is deleted for good.';

/** Returns the versions that it deleted. */
export async function deleteSubject(session: Session, subject: string, permanent: boolean): Promise<number[]> {
  const versions = await requireSubject(session, subject, 'all');
  const live = versions.filter(({ deleted }) => !deleted);
  const name = `Subject '${subject}'`;
  if (permanent && live.length > 0) throw new RegistryError('subject-not-soft-deleted', `${name} ${SOFT_FIRST}`);
  if (!permanent && live.length === 0) throw new RegistryError('subject-soft-deleted', `${name} ${SET_PERMANENT}`);
  const doomed = permanent ? versions : live;
  await remove(session, { subject }, doomed, permanent);
  return doomed.map(({ version }) => version);
}

export async function deleteVersion(
  session: Session,
  subject: string,
  wanted: VersionName,
  permanent: boolean,
): Promise<number> {
  const doomed = await requireVersion(session, subject, wanted, wanted === 'latest' && !permanent ? 'live' : 'all');
  const { version, deleted } = doomed;
  const name = `Version ${version} of subject '${subject}'`;
  if (permanent && !deleted) throw new RegistryError('version-not-soft-deleted', `${name} ${SOFT_FIRST}`);
  if (!permanent && deleted) throw new RegistryError('version-soft-deleted', `${name} ${SET_PERMANENT}`);
  await remove(session, { subject, version }, [doomed], permanent);
  return version;
}

async function remove(
  session: Session,
  scope: { subject: string; version?: number },
  doomed: StoredVersion[],
  permanent: boolean,
): Promise<void> {
  const { db } = session;
  const { subject } = scope;
  await requireWritable(session, subject);
  // A soft-deleted schema is still served by its id, so it needs its references until it goes for good.
  const referrers = await findReferrers(session, scope, permanent ? 'all' : 'live');
  const referrer = referrers.find((each) => scope.version !== undefined || each.subject !== subject);
  if (referrer) {
    const name = `version ${referrer.version} of subject '${referrer.subject}'`;
    throw new RegistryError('referenced', `It is referred to by ${name}. Delete that first, in the same way.`);
  }
  if (permanent) {
    await db
      .deleteFrom('registry_versions')
      .where((where) => where.and(scope))
      .execute();
    for (const { id } of doomed) {
      if ((await findVersions(session, { schema_id: id }, 'all')).length === 0) await emptySchema(session, id);
    }
  } else {
    await db
      .updateTable('registry_versions')
      .set({ deleted: 1 })
      .where((where) => where.and(scope))
      .execute();
    const isGone = (await findVersions(session, { subject }, 'live')).length === 0;
    if (isGone) await clearSettings(session, ['config', 'mode'], subject);
  }
}
