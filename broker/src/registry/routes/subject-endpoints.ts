import type { Session } from '../../storage/session';
import { readCandidate } from '../candidate';
import { deleteSubject, deleteVersion } from '../delete-versions';
import { schemasLike, versionHolding } from '../find-registered';
import { registerSchema } from '../register-schema';
import { RegistryError } from '../registry-error';
import { settingInForce } from '../storage/settings';
import { findReferrers, requireSubject, requireVersion, type StoredVersion } from '../storage/subject-versions';
import { readSubmission } from '../submission';
import { type Endpoint, reading } from './endpoint';
import type { RegistryCall } from './registry-call';
import { sendBare, versionBody } from './schema-bodies';

const SUBJECT = '/subjects/:subject';
const VERSION = `${SUBJECT}/versions/:version`;

function askedVersion(session: Session, { subject, version, showing }: RegistryCall): Promise<StoredVersion> {
  return requireVersion(session, subject, version, showing);
}

const showVersion: Endpoint['answer'] = async (session, call) =>
  versionBody(session, await askedVersion(session, call), call);

async function register(session: Session, call: RegistryCall): Promise<object> {
  const submission = await readSubmission(call.request.body);
  const version = await registerSchema(session, call.subject, submission, call.flag('normalize'));
  return call.takesGuid ? versionBody(session, version, call) : { id: version.id };
}

async function lookUp(session: Session, call: RegistryCall): Promise<object> {
  const versions = await requireSubject(session, call.subject, call.showing);
  const candidate = await readCandidate(session, await readSubmission(call.request.body));
  const { normalize } = await settingInForce(session, 'config', call.subject);
  // A serializer spells an Avro or Protobuf schema as its generated code does, which is seldom as the file did.
  const isStrict = candidate.content.schemaType === 'JSON' && !normalize && !call.flag('normalize');
  const found = versionHolding(await schemasLike(session, candidate, isStrict ? 'spelling' : 'content'), versions);
  if (!found) throw new RegistryError('schema-not-found', 'Schema not found.');
  return versionBody(session, found, call);
}

export const SUBJECT_ENDPOINTS: Endpoint[] = [
  reading(VERSION, showVersion),
  reading(`${VERSION}/schema`, showVersion, sendBare),
  reading(`${VERSION}/referencedby`, async (session, call) => {
    const referrers = await findReferrers(session, await askedVersion(session, call), 'live');
    return call.page([...new Set(referrers.map(({ id }) => id))]);
  }),
  reading(`${SUBJECT}/versions`, async (session, call) =>
    call.page(await requireSubject(session, call.subject, call.showing)).map(({ version }) => version),
  ),
  { method: 'post', path: SUBJECT, access: 'read', answer: lookUp },
  { method: 'post', path: `${SUBJECT}/versions`, access: 'write', answer: register },
  {
    method: 'delete',
    path: SUBJECT,
    access: 'write',
    answer: (session, call) => deleteSubject(session, call.subject, call.flag('permanent')),
  },
  {
    method: 'delete',
    path: VERSION,
    access: 'write',
    answer: (session, call) => deleteVersion(session, call.subject, call.version, call.flag('permanent')),
  },
];
