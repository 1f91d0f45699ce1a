import { insertRows } from '../storage/insert-rows';
import { nextId } from '../storage/next-id';
import type { Session } from '../storage/session';
import { type Candidate, readCandidate } from './candidate';
import { checkSubject } from './check-subject';
import { schemasLike, versionHolding } from './find-registered';
import { reasonsToRefuse } from './judge-candidate';
import { RegistryError } from './registry-error';
import { requireWritable, settingInForce } from './storage/settings';
import { addSchema, findSchemas } from './storage/stored-schemas';
import { findVersions, type StoredVersion } from './storage/subject-versions';
import { LAST_NUMBER, type Submission } from './submission';

/** In a write session, so the versions that it is judged against are all that there are when it commits. */
export async function registerSchema(
  session: Session,
  subject: string,
  submission: Submission,
  normalize: boolean,
): Promise<StoredVersion> {
  await checkSubject(subject);
  const candidate = await readCandidate(session, submission);
  const versions = await findVersions(session, { subject }, 'all');
  if (submission.id > 0) return importVersion(session, subject, candidate, submission, versions);

  const config = await settingInForce(session, 'config', subject);
  const likeness = normalize || config.normalize || candidate.isNormal ? 'meaning' : 'spelling';
  const like = await schemasLike(session, candidate, likeness);
  // Java's generated Avro classes send a schema with its references written in.
  const isInlined = candidate.isNormal && !candidate.content.references;
  const live = versions.filter(({ deleted }) => !deleted);
  const existing = versionHolding(isInlined ? await schemasLike(session, candidate, 'content') : like, live);
  if (existing) return existing;

  if ((await requireWritable(session, subject)) === 'IMPORT') {
    throw new RegistryError('not-permitted', `Subject '${subject}' is in import mode, so a schema needs its id.`);
  }
  const version = versionAfter(versions);
  if (submission.version > 0 && submission.version !== version) {
    throw new RegistryError(
      'invalid-schema',
      `The next version of '${subject}' is ${version}, not ${submission.version}.`,
    );
  }
  const reasons = await reasonsToRefuse(session, subject, candidate.source, live);
  if (reasons.length > 0) {
    throw new RegistryError(
      'incompatible',
      `The schema is incompatible with subject '${subject}'. ${reasons.join(' ')}`,
    );
  }
  const id = like[0]?.id ?? (await nextId(session, 'registry_schemas'));
  await addSchema(session, { ...candidate, id });
  return addVersion(session, subject, version, id);
}

/** Takes a version from another registry as it is, so that the records that carry its id can still be read. */
async function importVersion(
  session: Session,
  subject: string,
  candidate: Candidate,
  { id, version }: Submission,
  versions: StoredVersion[],
): Promise<StoredVersion> {
  const [holder] = await findSchemas(session, 'id', id);
  const isHeld = (await schemasLike(session, candidate, 'meaning')).some((schema) => schema.id === holder?.id);
  const existing = versions.findLast((each) => (version > 0 ? each.version === version : each.id === id));
  if (isHeld && existing?.id === id && !existing.deleted) return existing;
  if ((await requireWritable(session, subject)) !== 'IMPORT') {
    throw new RegistryError(
      'not-permitted',
      `Subject '${subject}' is not in import mode, so it chooses the id itself.`,
    );
  }
  if (version > 0 && existing)
    throw new RegistryError('not-permitted', `'${subject}' already has a version ${version}.`);
  if (!isHeld && !(await addSchema(session, { ...candidate, id }))) {
    throw new RegistryError('not-permitted', `The id ${id} has been given to another schema, and is never reused.`);
  }
  return addVersion(session, subject, version > 0 ? version : versionAfter(versions), id);
}

function versionAfter(versions: StoredVersion[]): number {
  return (versions.at(-1)?.version ?? 0) + 1;
}

async function addVersion(session: Session, subject: string, version: number, id: number): Promise<StoredVersion> {
  if (Math.max(id, version) > LAST_NUMBER) {
    throw new RegistryError('not-permitted', `Ids and versions end at ${LAST_NUMBER}, which an import has taken.`);
  }
  await insertRows(session, 'registry_versions', [{ subject, version, schema_id: id, deleted: 0 }]);
  return { subject, version, id, deleted: 0 };
}
