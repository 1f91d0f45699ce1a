import { ReadsetError } from '@readset/contract';
import { requireApplication } from '../../storage/applications';
import { type Criterion, findPacts, type PublishedPact } from '../../storage/pact/find-pacts';
import type { Session } from '../../storage/session';
import { type Call, type Endpoint, reading } from '../endpoint';
import type { Links } from '../links';
import { pactResource } from './pact-resource';
import { PACT_CONTENT_PATH, requirePact } from './require-pact';

type PactCall = Call<'provider' | 'consumer' | 'name'>;
type Paths = [path: string, criterion: (name: string) => Criterion][];

const PROVIDER = '/pacts/provider/:provider';
const PAIR = `${PROVIDER}/consumer/:consumer`;

const LATEST: Paths = [
  ['/latest', () => ({ among: 'all', latest: true })],
  ['/latest/*name', (name) => ({ among: 'tag', name, latest: true })],
  ['/latest-untagged', () => ({ among: 'untagged', latest: true })],
];
const LATEST_ON_BRANCH: Paths = [
  ['/branch/latest', () => ({ among: 'main-branch', latest: true })],
  ['/branch/*name/latest', (name) => ({ among: 'branch', name, latest: true })],
];
const EVERY: Paths = [
  ['{/versions}', () => ({ among: 'all', latest: false })],
  ['/tag/*name', (name) => ({ among: 'tag', name, latest: false })],
  ['/branch', () => ({ among: 'main-branch', latest: false })],
  ['/branch/*name', (name) => ({ among: 'branch', name, latest: false })],
];
const BY_VERSION: Paths = [['/version/*name', (name) => ({ among: 'version', name })]];

export const PACT_ENDPOINTS: Endpoint[] = [
  reading<'provider' | 'consumer' | 'hash'>(PACT_CONTENT_PATH, async (session, { params, links }) => {
    await requirePact(session, params);
    return pactResource(session, links, params);
  }),
  ...serving(PAIR, [...BY_VERSION, ...LATEST], onePact),
  ...serving(PAIR, [...LATEST_ON_BRANCH, ...EVERY], pactList),
  ...serving(PROVIDER, [...LATEST, ...LATEST_ON_BRANCH, ...EVERY], pactList),
  reading('/pacts/latest', async (session, { links, self }) => {
    const pacts = await findPacts(session, {}, { among: 'all', latest: true });
    return { pacts: pacts.map((pact) => pactSummary(links, pact)), _links: { self } };
  }),
];

function serving(
  prefix: string,
  paths: Paths,
  present: (pacts: PublishedPact[], call: PactCall, session: Session) => object | Promise<object>,
): Endpoint[] {
  return paths.map(([path, criterion]) =>
    reading(prefix + path, async (session, call: PactCall) => {
      await requireApplication(session, call.params.provider);
      return present(await findPacts(session, call.params, criterion(call.params.name)), call, session);
    }),
  );
}

function onePact([pact]: PublishedPact[], { params, links }: PactCall, session: Session): Promise<object> {
  if (pact) return pactResource(session, links, pact);
  const which = params.name ? ` for "${params.name}"` : '';
  throw new ReadsetError('unknown-name', `${params.consumer} has no pact with ${params.provider}${which}.`);
}

function pactList(found: PublishedPact[], { params, links, self }: PactCall): object {
  const pacts = found.map((pact) => links.pact(pact));
  return { _links: { self, 'pb:provider': links.pacticipant(params.provider), 'pb:pacts': pacts, pacts } };
}

function pactSummary(links: Links, pact: PublishedPact): object {
  const party = (name: string): object => ({ name, _links: { self: links.pacticipant(name) } });
  return {
    createdAt: new Date(pact.publishedAt).toISOString(),
    _embedded: {
      consumer: { ...party(pact.consumer), _embedded: { version: { number: pact.version } } },
      provider: party(pact.provider),
    },
    _links: { self: [links.pact(pact)] },
  };
}
