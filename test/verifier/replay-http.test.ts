import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { json, text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { verifyAnswer, verifyProducer } from 'readset/verifier';
import { spawnBroker } from '../testing/spawn-broker';
import { tempProject } from '../testing/temp-project';
import { get, pactOf, pactProject } from './testing/pact-project';
import { serve, serveJson } from './testing/serve';

const rulesOf = ({ findings }: any) => findings.map(({ rule, interaction }: any) => `${interaction} ${rule}`).sort();

test('a producer that hangs, drops the connection or returns garbage fails that interaction alone', async () => {
  const seen: string[] = [];
  const baseUrl = await serve(({ url = '', socket }, response) => {
    seen.push(url);
    if (url === '/drop') socket.destroy();
    if (url === '/garbage') socket.end('\0\x01 no HTTP');
    if (url === '/half') response.writeHead(200, { 'content-length': 99 }).write('{', () => socket.destroy());
    if (url === '/html') response.end('<html>');
    if (url === '/moved') response.writeHead(302, { location: '/zipped' }).end();
    if (url === '/trickle') response.write('{');
    if (url === '/zipped') response.setHeader('content-encoding', 'gzip').end(gzipSync('{"a":1}'));
  });
  const paths = ['/drop', '/garbage', '/half', '/hang', '/html', '/moved', '/trickle', '/zipped'];
  const options = pactProject(pactOf(paths.map((path) => get(path, { body: { a: 1 } }))));
  expect(rulesOf(await verifyAnswer({ ...options, baseUrl, timeout: '2s', concurrency: 2 }))).toEqual([
    '/drop replay-no-response',
    '/garbage replay-no-response',
    '/half replay-no-response',
    '/hang replay-no-response',
    '/html replay-mismatch',
    '/moved replay-mismatch',
    '/trickle replay-no-response',
  ]);
  expect(seen.sort()).toEqual(paths);
});

test('a producer that is not running gives no answer', async () => {
  const stopped = createServer().listen(0, '127.0.0.1');
  await once(stopped, 'listening');
  const baseUrl = `http://127.0.0.1:${(stopped.address() as AddressInfo).port}`;
  await once(stopped.close(), 'close');
  await expect(verifyAnswer({ ...pactProject(pactOf([get('/a')])), baseUrl })).rejects.toMatchObject({
    code: 'unreachable',
  });
});

test('nor does one that starts late, whose first interactions would count as failures', async () => {
  const late = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  await once(late, 'listening');
  const { port } = late.address() as AddressInfo;
  await once(late.close(), 'close');
  const answer = verifyAnswer({
    ...pactProject(pactOf([get('/a'), get('/b', undefined, { providerState: 'up' })])),
    baseUrl: `http://127.0.0.1:${port}`,
    stateHandlers: { up: () => once(late.listen(port, '127.0.0.1').unref(), 'listening') },
  });
  await expect(answer).rejects.toMatchObject({ code: 'unreachable' });
});

test('nor does one that fails the TLS handshake', async () => {
  const baseUrl = (await serve((_request, response) => response.end())).replace('http', 'https');
  await expect(verifyAnswer({ ...pactProject(pactOf([get('/a')])), baseUrl })).rejects.toMatchObject({
    code: 'unreachable',
  });
});

test.each([
  [{ baseURL: 'http://127.0.0.1' }, /Nearest: baseUrl/],
  [{ providerBaseUrl: 'http://127.0.0.1', logLevel: 'info' }, /baseUrl for providerBaseUrl.*logLevel out/],
])('the refusal of %j says what to write', async (options, message) => {
  for (const verify of [verifyAnswer, verifyProducer]) await expect(verify(options as never)).rejects.toThrow(message);
});

test('every folder of contracts counts', async () => {
  const baseUrl = await serve((request, response) => response.writeHead(request.url === '/b' ? 200 : 404).end());
  const [first, second] = [pactProject(pactOf([get('/a')])), pactProject(pactOf([get('/b')]))];
  const answer = await verifyAnswer({ ...first, contracts: [first.contracts, second.contracts], baseUrl });
  expect(rulesOf(answer)).toEqual(['/a replay-mismatch']);
});

describe('provider states', () => {
  const generator = (expression: string) => ({ type: 'ProviderState', expression });
  const interaction = {
    description: 'an order',
    providerStates: [{ name: 'an order exists', params: { owner: 'ann b' } }],
    request: {
      method: 'POST',
      path: '/orders/1',
      query: { owner: ['x'] },
      headers: { Authorization: 'old' },
      body: { id: 1 },
      generators: {
        path: generator('/orders/${id}'),
        query: { owner: generator('${owner}') },
        body: { '$.id': generator('${id}') },
      },
    },
    response: { status: 200 },
  };

  async function producer(log: unknown[]) {
    return serve(async (request, response) => {
      const body: any = await json(request);
      log.push(
        request.url === '/state'
          ? [body.action, body.state, body.params]
          : [request.url, request.headers.authorization, body],
      );
      response.end('{"id":42}');
    });
  }

  test.each(['handlers', 'a URL'])('are set up by %s, which supply values, and torn down', async (means) => {
    const log: unknown[] = [];
    const url = await producer(log);
    const step = (action: string) => (params: object) => log.push([action, 'an order exists', params]) && { id: 42 };
    await verifyProducer({
      ...pactProject(pactOf([interaction])),
      baseUrl: `${url}/api/`,
      headers: ['authorization: new'],
      ...(means === 'a URL'
        ? { stateUrl: `${url}/state` }
        : { stateHandlers: { 'an order exists': { setup: step('setup'), teardown: step('teardown') } } }),
    });
    expect(log).toEqual([
      ['setup', 'an order exists', { owner: 'ann b' }],
      ['/api/orders/42?owner=ann%20b', 'new', { id: 42 }],
      ['teardown', 'an order exists', { owner: 'ann b' }],
    ]);
  });

  test("supply a database's model, and its id, as their JSON", async () => {
    const log: any[] = [];
    const model = { toJSON: () => ({ id: { toJSON: () => 'ab12' } }) };
    const stateHandlers = { 'an order exists': () => model };
    await verifyProducer({ ...pactProject(pactOf([interaction])), baseUrl: await producer(log), stateHandlers });
    expect(log[0][0]).toBe('/orders/ab12?owner=ann%20b');
  });

  test('lie between beforeEach and afterEach', async () => {
    const log: unknown[] = [];
    const step = (name: string) => () => void log.push(name);
    await verifyProducer({
      ...pactProject(pactOf([get('/a', undefined, { providerState: 'open' })])),
      baseUrl: await serve((_request, response) => response.end(step('request')())),
      stateHandlers: { open: { setup: step('setup'), teardown: step('teardown') } },
      beforeEach: step('before'),
      afterEach: step('after'),
    });
    expect(log).toEqual(['before', 'setup', 'request', 'teardown', 'after']);
  });

  test.each([() => Promise.reject(new Error('no database')), () => new Promise(() => {})])(
    'fail their interaction',
    async (handler) => {
      const options = { ...pactProject(pactOf([interaction])), baseUrl: await producer([]), timeout: 50 };
      const answer = await verifyAnswer({ ...options, stateHandlers: { 'an order exists': handler } });
      expect(rulesOf(answer)).toEqual(['an order replay-state-failed']);
    },
  );
});

test.each([
  [undefined, 1],
  [3, 3],
])('with a concurrency of %s, %d run at once', async (concurrency, most) => {
  const counts = [0];
  const change = (by: number) => () => void counts.push(counts.at(-1)! + by);
  const options = pactProject(pactOf(['/a', '/b', '/c', '/d'].map((path) => get(path))));
  const stateHandlers = { '': { setup: change(1), teardown: change(-1) } };
  await verifyProducer({ ...options, baseUrl: await serveJson({}), concurrency, stateHandlers });
  expect(Math.max(...counts)).toBe(most);
});

test.each([
  [
    'an XML rule',
    { headers: { 'content-type': 'text/xml' }, body: '<a/>', matchingRules: { '$.body.a': { match: 'type' } } },
  ],
  ['a broken pattern', { body: { a: 'x' }, matchingRules: { '$.body.a': { regex: '(' } } }],
])('%s makes the answer unknown, which a test does not pass', async (_name, response) => {
  const verifying = verifyProducer({
    ...pactProject(pactOf([get('/a', response)])),
    baseUrl: await serveJson({ a: 'x' }),
  });
  await expect(verifying).rejects.toMatchObject({
    verdict: 'unknown',
    findings: [{ interaction: '/a' }],
    answer: { verdict: 'unknown' },
  });
});

test.each([
  [{ providerBaseUrl: 'http://127.0.0.1' }, 'unknown-name'],
  [{ baseUrl: 'localhost:3000' }, 'usage'],
  [{ stateUrl: 'http://127.0.0.1' }, 'usage'],
  [{ messageProviders: {}, headers: ['a: b\r\nc: d'] }, 'usage'],
  [{ messageProviders: {}, concurrency: 0 }, 'usage'],
  [{ publish: true }, 'usage'],
  [{ consumer: 'wbe' }, 'unknown-name'],
])('the options %j are refused', async (options, code) => {
  await expect(verifyProducer({ ...pactProject(pactOf([get('/a')])), ...options })).rejects.toMatchObject({ code });
});

test('a published replay answers for that version, and the latest counts', async () => {
  const broker = await spawnBroker();
  const { dir: cwd } = tempProject({ 'contracts/web.json': pactOf([get('/a', { body: { a: 1 } })]) });
  await broker.readset('publish --version 1 --branch main', { cwd });
  await broker.readset('record-deployment web@1 --to production');
  const options = { broker: broker.url, producer: 'shop', version: '7' };

  expect((await verifyAnswer(options)).verdict).toBe('unknown');
  await verifyAnswer({ ...options, baseUrl: await serveJson({}), publish: true });
  expect(await verifyAnswer(options)).toMatchObject({ verdict: 'no', findings: [{ field: 'a' }] });
  await verifyProducer({ ...options, baseUrl: await serveJson({ a: 1 }), publish: true });
  expect((await broker.readset('can-i-deploy shop@7 --to production')).code).toBe(0);
});

describe('a request filter', () => {
  const post = (path) => ({
    ...get(path),
    request: { method: 'POST', path, query: 'a=1', headers: { Authorization: 'stale' }, body: { n: 1 } },
  });

  async function sentWith(requestFilter) {
    const sent: string[] = [];
    const baseUrl = await serve(async (request, response) => {
      sent.push(`${request.url} ${request.headers.authorization} ${await text(request)}`);
      response.end();
    });
    const project = pactProject(pactOf([post('/x'), post('/y')]));
    const { findings } = await verifyAnswer({ ...project, baseUrl, requestFilter, timeout: 2000 });
    return [...sent, ...findings.map(({ rule }) => rule)];
  }

  test('gives each request a fresh token', async () => {
    let issued = 0;
    const issue = async () => ++issued;
    const sent = await sentWith(async (request) => (request.headers.Authorization = `Bearer ${await issue()}`));
    expect(sent).toEqual(['/x?a=1 Bearer 1 {"n":1}', '/y?a=1 Bearer 2 {"n":1}']);
  });

  test("may be middleware, as Pact's is", async () => {
    const sent = await sentWith((request, _response, next) => {
      setTimeout(() => {
        request.url = `/v2${request.url}&b=2`;
        request.body.n = 22;
        delete request.headers.authorization;
        next();
      });
    });
    expect(sent).toEqual(['/v2/x?a=1&b=2 undefined {"n":22}', '/v2/y?a=1&b=2 undefined {"n":22}']);
  });

  test('that throws fails that interaction alone', async () => {
    const sent = await sentWith(({ path }) => path === '/x' && Promise.reject(new Error('no token')));
    expect(sent).toEqual(['/y?a=1 stale {"n":1}', 'replay-filter-failed']);
  });
});

test('a producer that closes each connection without a word still passes, and gets each POST once', async () => {
  let posts = 0;
  const baseUrl = await serve(({ method, socket }) => {
    posts += Number(method === 'POST');
    socket.end('HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n');
  });
  const interactions = Array.from({ length: 30 }, (_item, index) => ({
    ...get(`/${index}`),
    request: { method: index % 3 === 0 ? 'POST' : 'GET', path: `/${index}` },
  }));
  expect(await verifyAnswer({ ...pactProject(pactOf(interactions)), baseUrl })).toMatchObject({ verdict: 'yes' });
  expect(posts).toBe(10);
});
