import type { Session } from '../../storage/session';
import { readCandidate } from '../candidate';
import { reasonsToRefuse } from '../judge-candidate';
import { findVersions, requireVersion, type StoredVersion } from '../storage/subject-versions';
import { readSubmission } from '../submission';
import type { Endpoint } from './endpoint';
import type { RegistryCall } from './registry-call';

function checking(path: string, against: (session: Session, call: RegistryCall) => Promise<StoredVersion[]>): Endpoint {
  return {
    method: 'post',
    path: `/compatibility/subjects/:subject${path}`,
    access: 'read',
    async answer(session, call) {
      const versions = await against(session, call);
      const { source } = await readCandidate(session, await readSubmission(call.request.body));
      const messages = await reasonsToRefuse(session, call.subject, source, versions);
      return { is_compatible: messages.length === 0, ...(call.flag('verbose') && { messages }) };
    },
  };
}

export const COMPATIBILITY_ENDPOINTS: Endpoint[] = [
  checking('/versions', (session, { subject }) => findVersions(session, { subject }, 'live')),
  // One version, even in a transitive mode. A new subject has no latest, and so nothing to conflict with.
  checking('/versions/:version', async (session, { subject, version }) =>
    version === 'latest'
      ? (await findVersions(session, { subject }, 'live')).slice(-1)
      : [await requireVersion(session, subject, version, 'live')],
  ),
];
