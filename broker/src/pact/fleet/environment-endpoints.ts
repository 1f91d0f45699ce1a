import { ReadsetError } from '@readset/contract';
import * as v from 'valibot';
import { validated } from '../../server/validated';
import { createEnvironment, environmentNames } from '../../storage/environments';
import { loadDetails, updateDetails } from '../../storage/pact/details';
import type { Session } from '../../storage/session';
import { type Endpoint, reading, writing } from '../endpoint';
import type { Links } from '../links';
import { environmentUuid, environmentWithUuid } from './environment-uuid';

const EnvironmentShape = v.object({
  name: v.string(),
  displayName: v.nullish(v.string()),
  production: v.nullish(v.boolean()),
  contacts: v.nullish(v.array(v.unknown())),
});

export const ENVIRONMENT_ENDPOINTS: Endpoint[] = [
  reading('/environments', async (session, { query, links, self }) => {
    const names = (await environmentNames(session)).filter((name) => name === (query.get('name') ?? name));
    const environments = await Promise.all(names.map((name) => environmentResource(session, links, name)));
    const named = names.map((name) => ({ ...links.to`/environments/${environmentUuid(name)}`, name }));
    return { _embedded: { environments }, _links: { self, 'pb:environments': named } };
  }),

  writing('post', '/environments', async (session, { body, links }) => {
    const { name, ...details } = validated(EnvironmentShape, body);
    const created = await createEnvironment(session, name);
    await updateDetails(session, { kind: 'environment', name }, details);
    return { status: created ? 201 : 200, body: await environmentResource(session, links, name) };
  }),

  reading<'uuid'>('/environments/:uuid', async (session, { params, links }) =>
    environmentResource(session, links, await environmentWithUuid(session, params.uuid)),
  ),

  writing<'uuid'>('put', '/environments/:uuid', async (session, { params, body, links }) => {
    const known = await environmentWithUuid(session, params.uuid);
    const { name, ...details } = validated(EnvironmentShape, body);
    if (name !== known) {
      throw new ReadsetError('conflict', `The environment ${known} can't be renamed. Create ${name} beside it.`);
    }
    await updateDetails(session, { kind: 'environment', name }, details);
    return { status: 200, body: await environmentResource(session, links, name) };
  }),
];

async function environmentResource(session: Session, links: Links, name: string): Promise<object> {
  const uuid = environmentUuid(name);
  const deployed = links.to`/environments/${uuid}/deployed-versions/currently-deployed`;
  const released = links.to`/environments/${uuid}/released-versions/currently-supported`;
  return {
    uuid,
    name,
    displayName: name,
    production: name === 'production',
    ...(await loadDetails(session, { kind: 'environment', name })),
    _links: {
      self: { ...links.to`/environments/${uuid}`, name },
      // Clients of different ages look for different names.
      'pb:currently-deployed-deployed-versions': deployed,
      'pb:currently-deployed-versions': deployed,
      'pb:currently-supported-released-versions': released,
      'pb:currently-supported-versions': released,
    },
  };
}
