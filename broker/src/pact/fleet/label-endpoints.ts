import { type ApplicationVersion, ReadsetError } from '@readset/contract';
import { environmentNames } from '../../storage/environments';
import { recordEvent } from '../../storage/history/record-event';
import { addLabel, labelsOf } from '../../storage/labels';
import { removeLabel } from '../../storage/pact/remove-label';
import { addTag } from '../../storage/pact/tags';
import type { Session } from '../../storage/session';
import type { LabelKind, VersionRow } from '../../storage/tables';
import { ensureVersion, requireVersion } from '../../storage/versions';
import { type Call, type Endpoint, reading, writing } from '../endpoint';

type Parameter = keyof ApplicationVersion | 'name';
type Add = (session: Session, version: VersionRow, name: string) => Promise<boolean>;

export const LABEL_ENDPOINTS: Endpoint[] = [
  ...labelling('tag', '/pacticipants/:application/versions/*version/tags/*name', tagAndDeploy),
  ...labelling('branch', '/pacticipants/:application/branches/*name/versions/*version', (session, version, name) =>
    addLabel(session, version, { kind: 'branch', name }),
  ),
  writing<Parameter>('delete', '/pacticipants/:application/branches/*name', async (session, { params }) => {
    await removeLabel(session, params.application, { kind: 'branch', name: params.name });
    return { status: 204 };
  }),
];

function labelling(kind: LabelKind, path: string, add: Add): Endpoint[] {
  return [
    writing<Parameter>('put', path, async (session, call) => {
      const added = await add(session, await ensureVersion(session, call.params), call.params.name);
      return { status: added ? 201 : 200, body: labelResource(call) };
    }),
    reading<Parameter>(path, async (session, call) => {
      const { application, version, name } = call.params;
      const { id } = await requireVersion(session, call.params);
      if ((await labelsOf(session, id, kind)).includes(name)) return labelResource(call);
      throw new ReadsetError('unknown-name', `${application}@${version} has no ${kind} named "${name}".`);
    }),
    writing<Parameter>('delete', path, async (session, { params }) => {
      const { id } = await requireVersion(session, params);
      await removeLabel(session, params.application, { kind, name: params.name }, id);
      return { status: 204 };
    }),
  ];
}

/** As in the Pact Broker, a tag with an environment's name records a deployment, so every team's gate sees it. */
async function tagAndDeploy(session: Session, version: VersionRow, tag: string): Promise<boolean> {
  const added = await addTag(session, version, tag);
  // A rollback gives the tag to a version that has it already.
  if ((await environmentNames(session)).includes(tag)) {
    const { application, name } = version;
    await recordEvent(session, { kind: 'deployment', environment: tag, application, version: name });
  }
  return added;
}

function labelResource({ params, links, self }: Call<Parameter>): object {
  return { name: params.name, _links: { self, 'pb:version': links.version(params) } };
}
