import type { SubjectVersion } from '@readset/contract';
import type { Session } from '../../storage/session';
import { RegistryError } from '../registry-error';

export interface StoredVersion extends SubjectVersion {
  id: number;
  deleted: number;
}

/** Which versions count, by whether they were soft deleted. */
export type Showing = 'live' | 'deleted' | 'all';
export type VersionName = number | 'latest';

const DELETED: Record<Showing, number[]> = { live: [0], deleted: [1], all: [0, 1] };

export interface VersionFilter {
  subject?: string;
  version?: number;
  schema_id?: number;
}

/** By subject, and then oldest first. */
export async function findVersions({ db }: Session, filter: VersionFilter, showing: Showing): Promise<StoredVersion[]> {
  const rows = await db
    .selectFrom('registry_versions')
    .select(['subject', 'version', 'schema_id as id', 'deleted'])
    .where((where) => where.and(filter))
    .where('deleted', 'in', DELETED[showing])
    .execute();
  // The engines collate differently.
  return rows.sort((a, b) => (a.subject === b.subject ? a.version - b.version : a.subject < b.subject ? -1 : 1));
}

export async function requireSubject(session: Session, subject: string, showing: Showing): Promise<StoredVersion[]> {
  const versions = await findVersions(session, { subject }, showing);
  if (versions.length === 0) throw new RegistryError('subject-not-found', `Subject '${subject}' not found.`);
  return versions;
}

export async function requireVersion(
  session: Session,
  subject: string,
  version: VersionName,
  showing: Showing,
): Promise<StoredVersion> {
  const found = (await findVersions(session, version === 'latest' ? { subject } : { subject, version }, showing)).at(
    -1,
  );
  if (found) return found;
  await requireSubject(session, subject, showing);
  throw new RegistryError('version-not-found', `Version ${version} not found.`);
}

/** The versions whose schemas refer to this subject, or to this version of it. */
export function findReferrers(
  { db }: Session,
  { subject, version }: { subject: string; version?: number },
  showing: Showing,
): Promise<StoredVersion[]> {
  return db
    .selectFrom('registry_references as target')
    .innerJoin('registry_versions as referrer', 'referrer.schema_id', 'target.schema_id')
    .select(['referrer.subject', 'referrer.version', 'referrer.schema_id as id', 'referrer.deleted'])
    .where((where) => where.and({ 'target.subject': subject, 'target.version': version }))
    .where('referrer.deleted', 'in', DELETED[showing])
    .orderBy('referrer.schema_id')
    .execute();
}
