import type { PublishReceipt } from '@readset/contract';
import * as v from 'valibot';
import { validated } from '../../server/validated';
import { findPacts } from '../../storage/pact/find-pacts';
import type { Store } from '../../storage/store';
import type { Call, Endpoint, Reply } from '../endpoint';
import type { Links } from '../links';
import { pactResource } from './pact-resource';
import { publishPacts } from './publish-pacts';

const ContractsShape = v.object({
  pacticipantName: v.string(),
  pacticipantVersionNumber: v.string(),
  branch: v.nullish(v.string()),
  tags: v.nullish(v.array(v.string()), []),
  contracts: v.pipe(
    v.array(v.object({ providerName: v.string(), specification: v.optional(v.literal('pact')), content: v.string() })),
    v.nonEmpty('there is no contract in it'),
  ),
});

export const PUBLISH_ENDPOINTS: Endpoint[] = [
  { method: 'post', path: '/contracts/publish', access: 'write', answer: publishContracts },
  {
    method: 'put',
    path: '/pacts/provider/:provider/consumer/:consumer/version/*version',
    access: 'write',
    answer: publishOnePact,
  },
];

async function publishContracts(store: Store, { body, links }: Call): Promise<Reply> {
  const { pacticipantName, pacticipantVersionNumber, branch, tags, contracts } = validated(ContractsShape, body);
  const receipt = await publishPacts(store, {
    application: pacticipantName,
    version: pacticipantVersionNumber,
    branch: branch || undefined,
    tags,
    pacts: contracts.map(({ providerName, content }) => ({
      provider: providerName,
      text: new TextDecoder().decode(Buffer.from(content, 'base64')),
    })),
  });
  return { status: 200, body: receiptResource(links, receipt, tags) };
}

async function publishOnePact(
  store: Store,
  { params, bodyText, links }: Call<'provider' | 'consumer' | 'version'>,
): Promise<Reply> {
  const { provider, consumer, version } = params;
  const pacts = [{ provider, text: bodyText }];
  const { changed } = await publishPacts(store, { application: consumer, version, pacts });
  return store.read(async (session) => {
    const [pact] = await findPacts(session, params, { among: 'version', name: version });
    return { status: changed ? 201 : 200, body: pact && (await pactResource(session, links, pact)) };
  });
}

function receiptResource(links: Links, receipt: PublishReceipt, tags: string[]): object {
  const { application, version, contracts } = receipt;
  const pacts = contracts.map(({ producer }) => links.pact({ consumer: application, provider: producer, version }));
  const [pacticipant, self] = [links.pacticipant(application), links.version(receipt)];
  return {
    logs: [],
    notices: pacts.map(({ title, href }) => ({ type: 'success', text: `${title} is published at ${href}` })),
    _embedded: {
      pacticipant: { name: application, _links: { self: pacticipant } },
      version: { number: version, _links: { self } },
    },
    _links: {
      'pb:pacticipant': pacticipant,
      'pb:pacticipant-version': self,
      'pb:pacticipant-version-tags': tags.map((name) => links.tag(receipt, name)),
      'pb:contracts': pacts,
    },
  };
}
