import type { ApplicationVersion } from '@readset/contract';
import * as v from 'valibot';
import { validated } from '../../server/validated';
import { describeVersion } from '../../storage/descriptions';
import { environmentNames } from '../../storage/environments';
import { addLabel, labelsOf } from '../../storage/labels';
import { addTag } from '../../storage/pact/tags';
import type { Session } from '../../storage/session';
import { ensureVersion, requireVersion } from '../../storage/versions';
import { type Call, type Endpoint, type Reply, reading, writing } from '../endpoint';
import type { Link, Links } from '../links';
import { resolveVersions } from '../matrix/resolve-versions';
import { environmentUuid } from './environment-uuid';

const VERSION = '/pacticipants/:application/versions/*version';

const VersionShape = v.object({
  branch: v.nullish(v.string()),
  tags: v.nullish(v.array(v.object({ name: v.string() })), []),
});

export const VERSION_ENDPOINTS: Endpoint[] = [
  reading<keyof ApplicationVersion>(VERSION, (session, { params, links }) => versionResource(session, links, params)),
  writing('put', VERSION, saveVersion),
  writing('patch', VERSION, saveVersion),
  reading('/pacticipants/:pacticipant/latest-version{/*tag}', latestVersion),
  reading('/pacticipants/:pacticipant/branches/*branch/latest-version', latestVersion),
];

async function saveVersion(session: Session, { params, body, links }: Call<keyof ApplicationVersion>): Promise<Reply> {
  const { branch, tags } = validated(VersionShape, body ?? {});
  const version = await ensureVersion(session, params);
  if (branch) await addLabel(session, version, { kind: 'branch', name: branch });
  for (const { name } of tags) await addTag(session, version, name);
  return { status: version.created ? 201 : 200, body: await versionResource(session, links, params) };
}

async function latestVersion(session: Session, { params, links }: Call<'pacticipant'>): Promise<object> {
  const [latest] = await resolveVersions(session, { ...params, latest: true });
  return versionResource(session, links, latest);
}

async function versionResource(session: Session, links: Links, wanted: ApplicationVersion): Promise<object> {
  const { application, version, branches, publishedAt, contracts } = await describeVersion(session, wanted);
  const tags = await labelsOf(session, (await requireVersion(session, wanted)).id, 'tag');
  const environments = await environmentNames(session);
  const recording = (path: string): Link[] =>
    environments.map((name) => ({
      ...links.to`/pacticipants/${application}/versions/${version}/${path}/environment/${environmentUuid(name)}`,
      name,
      title: name,
    }));
  return {
    number: version,
    createdAt: publishedAt,
    _embedded: {
      branchVersions: branches.map((name) => ({ name })),
      tags: tags.map((name) => ({ name, _links: { self: links.tag(wanted, name) } })),
    },
    _links: {
      self: links.version(wanted),
      'pb:pacticipant': links.pacticipant(application),
      'pb:tag': links.to`/pacticipants/${application}/versions/${version}/tags/{tag}`,
      'pb:pact-versions': contracts.map(({ producer }) =>
        links.pact({ consumer: application, provider: producer, version }),
      ),
      'pb:record-deployment': recording('deployed-versions'),
      'pb:record-release': recording('released-versions'),
    },
  };
}
