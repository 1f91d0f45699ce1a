import * as v from 'valibot';
import { validated } from '../../server/validated';
import { applicationNames, ensureApplications, nameMainBranch, requireApplication } from '../../storage/applications';
import { loadDetails, updateDetails } from '../../storage/pact/details';
import { mainBranchOf } from '../../storage/pact/main-branch-of';
import type { Session } from '../../storage/session';
import { type Call, type Endpoint, type Reply, reading, writing } from '../endpoint';
import type { Links } from '../links';

const text = v.nullish(v.string());
const PacticipantShape = v.object({
  mainBranch: text,
  displayName: text,
  repositoryUrl: text,
  repositoryName: text,
  repositoryNamespace: text,
});

export const PACTICIPANT_ENDPOINTS: Endpoint[] = [
  reading('/pacticipants', async (session, { links, self }) => {
    const names = await applicationNames(session);
    const pacticipants = await Promise.all(names.map((name) => pacticipantResource(session, links, name)));
    return { pacticipants, _embedded: { pacticipants }, _links: { self } };
  }),
  writing('post', '/pacticipants', (session, call) =>
    savePacticipant(session, { ...call, params: validated(v.object({ name: v.string() }), call.body) }),
  ),
  reading<'name'>('/pacticipants/:name', async (session, { params, links }) => {
    await requireApplication(session, params.name);
    return pacticipantResource(session, links, params.name);
  }),
  writing('put', '/pacticipants/:name', savePacticipant),
  writing('patch', '/pacticipants/:name', savePacticipant),
];

async function savePacticipant(session: Session, { params: { name }, body, links }: Call<'name'>): Promise<Reply> {
  const { mainBranch, ...details } = validated(PacticipantShape, body ?? {});
  const existed = (await applicationNames(session)).includes(name);
  await ensureApplications(session, [name]);
  if (mainBranch) await nameMainBranch(session, name, mainBranch);
  await updateDetails(session, { kind: 'pacticipant', name }, details);
  return { status: existed ? 200 : 201, body: await pacticipantResource(session, links, name) };
}

async function pacticipantResource(session: Session, links: Links, name: string): Promise<object> {
  return {
    name,
    displayName: name,
    mainBranch: await mainBranchOf(session, name),
    ...(await loadDetails(session, { kind: 'pacticipant', name })),
    _links: {
      self: links.pacticipant(name),
      'pb:version': links.to`/pacticipants/${name}/versions/{version}`,
      'pb:version-tag': links.to`/pacticipants/${name}/versions/{version}/tags/{tag}`,
      'pb:branch-version': links.to`/pacticipants/${name}/branches/{branch}/versions/{version}`,
    },
  };
}
