import { get } from 'node:https';
import { text } from 'node:stream/consumers';
import { eachLike, like, nullable, optional, regex, url as urlLike } from 'readset';
import { freshContract } from './testing/in-process';
import { fieldOf, recorded, standings } from './testing/recorded';

const ORDER = like({ id: 'o-1', total: 2, coupon: 'a' });
const FIELDS = ['id', 'total', 'coupon'];
const json = async (url: string, init?: RequestInit): Promise<any> => (await fetch(url, init)).json();

function ordering(body: unknown = ORDER, options = {}) {
  const fresh = freshContract(options);
  fresh.contract
    .uponReceiving('an order')
    .withRequest({ method: 'GET', path: '/order' })
    .willRespondWith({ status: 200, body });
  return fresh;
}

test('a wrong request fails the test with its differences, and marks the contract', async () => {
  const { contract, only } = freshContract();
  const run = contract
    .uponReceiving('a new order')
    .withRequest({ method: 'POST', path: '/orders', query: { dry: 'no' }, body: { items: eachLike({ sku: 'a' }) } })
    .willRespondWith({ status: 201 })
    .executeTest(({ url }) =>
      fetch(`${url}/orders?dry=yes`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: '{"items":[{"sku":7}]}',
      }),
    );
  await expect(run).rejects.toThrow(/a new order.*query dry.*items\[0\]\.sku/s);
  expect(only().recording?.failed).toBe(true);
});

test('a request that never comes fails the test', async () => {
  await expect(ordering().contract.executeTest(() => {})).rejects.toThrow(/GET \/order/);
});

test("the test's own error is kept, with the wrong request added", async () => {
  const run = ordering().contract.executeTest(async ({ url }) => {
    throw new RangeError(`status ${(await fetch(`${url}/other`)).status}`);
  });
  await expect(run).rejects.toThrow(RangeError);
  await expect(run).rejects.toThrow(/status 500.*GET \/other/s);
});

test('several interactions with one body are told apart, with their states', async () => {
  const { contract, project } = ordering();
  await contract
    .given('it has a twin', { id: 2 })
    .uponReceiving('its twin')
    .withRequest({ method: 'GET', path: regex(/^\/twin\/\d+$/, '/twin/1') })
    .willRespondWith({ status: 200, body: ORDER })
    .executeTest(async ({ url }) => {
      const [order, twin] = await Promise.all([json(`${url}/order`), json(`${url}/twin/2`)]);
      return [order.total, twin.coupon];
    });
  const interactions = recorded(project.dir);
  expect(fieldOf(interactions['an order'], 'coupon')?.read).toBeUndefined();
  expect(fieldOf(interactions['its twin'], 'coupon')?.read).toBeDefined();
  expect(interactions['its twin'].states).toEqual([{ name: 'it has a twin', params: { id: 2 } }]);
});

test('the same request can be answered twice, differently', async () => {
  const { contract } = ordering();
  contract.uponReceiving('again').withRequest({ method: 'GET', path: '/order' }).willRespondWith({ status: 410 });
  const statuses = await contract.executeTest(async ({ url }) => [
    (await fetch(`${url}/order`)).status,
    (await fetch(`${url}/order`)).status,
  ]);
  expect(statuses).toEqual([200, 410]);
});

test('each alternative gets a run of its own', async () => {
  const { contract, only } = ordering(like({ id: 'o-1', total: nullable(2), coupon: optional('a') }));
  const seen: unknown[] = [];
  await contract.executeTest(async ({ url }, { example }) => {
    const { total, coupon } = await json(`${url}/order`);
    seen.push([total, coupon]);
    expect(example).toEqual({ id: 'o-1', total, coupon });
  });
  expect(seen).toEqual([
    [2, 'a'],
    [null, 'a'],
    [2, undefined],
  ]);
  expect(fieldOf(only(), 'coupon')).toMatchObject({ optional: true, kinds: ['string'] });
  expect(only().response.body.value).toEqual({ total: 2 });
});

test.each<[string, (url: string) => Promise<unknown>]>([
  ['as text', async (url) => /"total":(\d+)/.exec(await (await fetch(url)).text())],
  ['once in sight and once not', async (url) => [await json(url), await (await fetch(url)).text()]],
  [
    'with a reviver that drops keys',
    async (url) => JSON.parse(await (await fetch(url)).text(), (key, value) => (key === 'id' ? undefined : value)),
  ],
])('a body that is taken %s is maybe read', async (_how, take) => {
  const { contract, only } = ordering();
  await contract.executeTest(({ url }) => take(`${url}/order`));
  expect(standings(only(), FIELDS)).toEqual({ read: '', maybe: 'id total coupon' });
});

test('a read after executeTest has returned still counts', async () => {
  const { contract, only } = ordering();
  const order = await contract.executeTest(({ url }) => json(`${url}/order`));
  expect(order.coupon).toBe('a');
  expect(standings(only(), FIELDS).read).toBe('coupon');
});

test('ignored fields are not served', async () => {
  const { contract, only } = ordering();
  await contract.ignores('coupon').executeTest(async ({ url }) => {
    expect(await (await fetch(`${url}/order`)).text()).toBe('{"id":"o-1","total":2}');
  });
  expect(standings(only(), FIELDS)).toEqual({ read: '', maybe: 'id total' });
});

test.each([
  ['text', 'héllo', 'text/plain'],
  ['binary', Buffer.from([0, 255, 1]), 'application/octet-stream'],
])('a %s body arrives as it is, and is kept whole', async (kind, body, type) => {
  const { contract, only } = ordering(body);
  await contract.executeTest(async ({ url }) => {
    const response = await fetch(`${url}/order`);
    expect(response.headers.get('content-type')).toBe(type);
    expect(Buffer.from(await response.arrayBuffer())).toEqual(Buffer.from(body));
  });
  expect(only().response.body.kind).toBe(kind);
});

test.each([
  [true, 204],
  [false, 500],
])('with cors: %s a preflight gets %d', async (cors, status) => {
  let preflight: Response | undefined;
  const run = ordering(ORDER, { cors }).contract.executeTest(async ({ url }) => {
    preflight = await fetch(`${url}/order`, { method: 'OPTIONS', headers: { 'access-control-request-method': 'GET' } });
    await json(`${url}/order`);
  });
  expect(
    await run.then(
      () => true,
      () => false,
    ),
  ).toBe(cors);
  expect(preflight?.status).toBe(status);
});

test('a fixed port serves one test after another', async () => {
  const port = await ordering().contract.executeTest(
    async (server) => (await json(`${server.url}/order`)) && server.port,
  );
  for (const total of [1, 2]) {
    const { contract } = ordering({ total }, { port });
    expect(await contract.executeTest(async () => (await json(`http://127.0.0.1:${port}/order`)).total)).toBe(total);
  }
});

test('a link points at the mock server', async () => {
  await ordering({ next: urlLike(['orders', regex(/\d+/, '2')]) }).contract.executeTest(async ({ url }) => {
    expect((await json(`${url}/order`)).next).toBe(`${url}/orders/2`);
  });
});

test('tls serves HTTPS', async () => {
  const body = await ordering({ total: 2 }, { tls: true }).contract.executeTest(
    ({ url }) =>
      new Promise((done) => get(`${url}/order`, { rejectUnauthorized: false }, (response) => done(text(response)))),
  );
  expect(body).toBe('{"total":2}');
});

test.each<[string, () => unknown, RegExp]>([
  ['a misspelt option', () => freshContract({ prot: 1 }), /prot.*port/],
  ['no producer', () => freshContract({ producer: '' }), /both names/],
  ['no interaction', () => freshContract().contract.executeTest(() => {}), /uponReceiving/],
  [
    'no response',
    () =>
      freshContract()
        .contract.uponReceiving('a')
        .executeTest(() => {}),
    /willRespondWith/,
  ],
  [
    'a source that is not there',
    () => ordering(ORDER, { sources: ['nowhere/**'] }).contract.executeTest(({ url }) => json(`${url}/order`)),
    /nowhere/,
  ],
])('%s is refused by name', async (_mistake, act, message) => {
  await expect(async () => act()).rejects.toMatchObject({
    name: 'ReadsetError',
    message: expect.stringMatching(message),
  });
});
