import { describeEngines, sqlite } from '../../broker/src/testing/describe-engines';
import { send } from '../../broker/src/testing/send';
import { halClient } from './testing/hal-client';
import { httpPact } from './testing/pacts';

const PACT = '/pacts/provider/shop/consumer/web/version/1';

describeEngines("Pact's requests", (engine) => {
  test('a pact that is put comes back as it was sent, and never changes', async () => {
    const { call } = halClient((await engine.broker()).url);
    const pact = httpPact('web', ['id']);
    const created = await call('PUT', PACT, pact);
    expect(created).toMatchObject({ status: 201, body: pact });
    expect(await call('GET', PACT)).toEqual({ status: 200, body: created.body });
    expect((await call('PUT', PACT, created.body)).status).toBe(200);
    expect(await call('PUT', PACT, httpPact('web', ['total']))).toMatchObject({
      status: 409,
      body: { notices: [{ level: 'error', text: expect.stringContaining('web@1') }] },
    });
    expect((await call('PUT', PACT, httpPact('app', ['id']))).status).toBe(400);
    expect((await call('PUT', PACT, httpPact('web', ['id'], 'stock'))).status).toBe(400);
  });

  test('numbers keep their spelling, since a verifier tells 100.0 from 100', async () => {
    const { url } = await engine.broker();
    const numbers = '[100.0,100,0.10,1e2,9007199254740993]';
    const textOf = (consumer: string) => JSON.stringify(httpPact(consumer, ['id'])).replace('"text"', numbers);
    await send(url, PACT, { method: 'PUT', body: textOf('web') });
    await halClient(url).ok('POST', '/contracts/publish', {
      pacticipantName: 'app',
      pacticipantVersionNumber: '1',
      contracts: [{ providerName: 'shop', content: btoa(textOf('app')) }],
    });
    for (const path of [PACT, PACT.replace('web', 'app')]) expect((await send(url, path)).text).toContain(numbers);
  });

  test('no spoilt member of a body gives a server error', async () => {
    const { call, ok } = halClient((await engine.broker()).url);
    const { _links, interactions } = await ok('PUT', PACT, httpPact('web', ['id']));
    const result = (description: unknown) => ({
      interactionId: interactions[0]._id,
      success: false,
      mismatches: [{ description }],
    });
    const contract = (content: unknown) => ({ providerName: 'shop', content });
    const [environment] = (await ok('GET', '/environments'))._embedded.environments;
    const version = await ok('GET', '/pacticipants/web/versions/1');

    for (const odd of [null, 0.5, true, '', '\0', '\ud800', '__proto__', 'x'.repeat(300), [], [null], {}]) {
      const publication = {
        pacticipantName: 'web',
        pacticipantVersionNumber: '2',
        contracts: [contract(btoa('{"interactions":[]}'))],
      };
      const requests: [string, string, object, object][] = [
        [
          'POST',
          '/contracts/publish',
          publication,
          { pacticipantName: odd, branch: odd, tags: [odd], contracts: [contract(odd)] },
        ],
        [
          'PUT',
          `${PACT}0`,
          httpPact('web', ['id']),
          { consumer: odd, provider: odd, interactions: [odd], messages: odd },
        ],
        [
          'POST',
          '/pacts/provider/shop/for-verification',
          { includePendingStatus: true },
          {
            consumerVersionSelectors: [{ tag: odd, consumer: odd }],
            providerVersionTags: [odd],
            providerVersionBranch: odd,
            includeWipPactsSince: odd,
          },
        ],
        [
          'POST',
          _links['pb:publish-verification-results'].href,
          { success: false, providerApplicationVersion: '1' },
          { success: odd, providerApplicationVersion: odd, testResults: [result(odd)] },
        ],
        ['POST', '/environments', { name: 'staging' }, { name: odd, displayName: odd, contacts: [odd] }],
        ['PUT', environment._links.self.href, environment, { name: odd, production: odd }],
        ['POST', '/pacticipants', { name: 'app' }, { name: odd, mainBranch: odd, displayName: odd }],
        ['PUT', '/pacticipants/web/versions/3', {}, { branch: odd, tags: [{ name: odd }] }],
        ['POST', version._links['pb:record-deployment'][0].href, {}, { applicationInstance: odd }],
      ];
      for (const [method, path, valid, spoilers] of requests) {
        for (const [key, value] of Object.entries(spoilers)) {
          const { status } = await call(method, path, { ...valid, [key]: value });
          expect([path, key, value, status < 500]).toEqual([path, key, value, true]);
        }
      }
    }
  });
});

test.each([
  ['GET', '/pacts/provider/shop/provider-states', 404],
  ['GET', '/verification-results/consumer/web/version/1/latest', 404],
  ['GET', '/webhooks', 405],
  ['PATCH', PACT, 405],
  ['DELETE', PACT, 405],
  ['DELETE', '/pacticipants/web', 405],
  ['POST', '/contracts/publish', 400],
])("%s %s gets a %i in Pact's form", async (method, path, status) => {
  const { call } = halClient((await sqlite.broker({ db: ':memory:' })).url);
  expect(await call(method, path)).toEqual({
    status,
    body: { error: expect.any(String), errors: { request: [expect.any(String)] } },
  });
});

test.each<[Record<string, string>, string]>([
  [{ host: 'broker.test:8080' }, 'http://broker.test:8080'],
  [{ host: 'broker.test', 'x-forwarded-proto': 'https', 'x-forwarded-port': '443' }, 'https://broker.test'],
  [{ 'x-forwarded-host': 'outer.test, inner.test', 'x-forwarded-prefix': '/pact/' }, 'http://outer.test/pact'],
  [{ forwarded: 'for=a;host="outer.test:8443";proto=https, host=inner.test' }, 'https://outer.test:8443'],
])('with the headers %j, links begin %s', async (headers, root) => {
  const { url } = await sqlite.broker({ db: ':memory:', allowedHosts: ['broker.test'] });
  const { _links } = JSON.parse(
    (await send(url, '/', { headers: { ...headers, accept: 'application/hal+json' } })).text,
  );
  expect(_links['pb:pacticipant']).toEqual({ href: `${root}/pacticipants/{pacticipant}`, templated: true });
});

test.each([
  ['*/*', false],
  ['application/hal+json, application/json', true],
  ['text/html,application/xhtml+xml,*/*;q=0.8', false],
])('the root answers %s with HAL: %s', async (accept, isHal) => {
  const { url } = await sqlite.broker({ db: ':memory:' });
  const { headers } = await send(url, '/', { headers: { accept } });
  expect(String(headers['content-type']).includes('hal+json')).toBe(isHal);
});
