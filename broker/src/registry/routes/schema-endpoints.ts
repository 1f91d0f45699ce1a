import { SCHEMA_TYPES } from '@readset/contract';
import type { Session } from '../../storage/session';
import { requireSchema } from '../storage/stored-schemas';
import { findVersions, type StoredVersion } from '../storage/subject-versions';
import { type Endpoint, reading } from './endpoint';
import type { RegistryCall } from './registry-call';
import { schemaBody, sendBare, versionBody } from './schema-bodies';

async function versionsOfId(session: Session, call: RegistryCall): Promise<StoredVersion[]> {
  const { id } = await requireSchema(session, call.id);
  return findVersions(session, { schema_id: id }, call.showing);
}

async function versionsByPrefix(session: Session, call: RegistryCall): Promise<StoredVersion[]> {
  const { showing, subjectPrefix } = call;
  return (await findVersions(session, {}, showing)).filter(({ subject }) => subject.startsWith(subjectPrefix));
}

function subjectsIn(versions: StoredVersion[]): string[] {
  return [...new Set(versions.map(({ subject }) => subject))];
}

/** What looks across subjects. */
export const SCHEMA_ENDPOINTS: Endpoint[] = [
  reading(
    '/schemas/ids/:id/schema',
    async (session, call) => schemaBody(session, await requireSchema(session, call.id), call),
    sendBare,
  ),
  reading('/schemas/ids/:id/subjects', async (session, call) =>
    call.page(subjectsIn(await versionsOfId(session, call))),
  ),
  reading('/schemas/ids/:id/versions', async (session, call) =>
    call.page(await versionsOfId(session, call)).map(({ subject, version }) => ({ subject, version })),
  ),
  reading('/schemas/guids/:guid', async (session, call) => {
    const guid = call.request.params.guid?.toLowerCase() ?? '';
    return schemaBody(session, await requireSchema(session, { guid }), call);
  }),
  reading('/schemas/types', async () => Object.keys(SCHEMA_TYPES)),
  reading('/schemas', async (session, call) => {
    const versions = await versionsByPrefix(session, call);
    const latest = versions.filter(({ subject }, index) => subject !== versions[index + 1]?.subject);
    const bodies = [];
    for (const version of call.page(call.flag('latestOnly') ? latest : versions)) {
      bodies.push(await versionBody(session, version, call));
    }
    return bodies;
  }),
  reading('/subjects', async (session, call) => call.page(subjectsIn(await versionsByPrefix(session, call)))),
  reading('/contexts', async () => ['.']),
];
