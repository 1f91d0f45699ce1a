import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { runNode } from '../testing/run-readset';
import { tempProject } from '../testing/temp-project';
import { recorded } from './testing/recorded';
import { passing, runners } from './testing/runners';

const SUITE = `
  const assert = require('node:assert');
  const { test } = require('node:test');
  const { like, eachLike, integer, decimal, uuid, regex, datetime, includes, boolean, eachKeyLike, arrayContaining, fromProviderState } = MatchersV3;
  const provider = new Constructor({ consumer: 'web', provider: 'shop', dir: 'contracts', logLevel: 'error' });

  test('an order', async () => {
    provider.given('order exists', { id: 1 }).uponReceiving('an order');
    provider.withRequest({ method: 'GET', path: fromProviderState('/orders/\${id}', '/orders/1'), query: { expand: ['a', 'b'] }, headers: { Accept: includes('json') } });
    provider.willRespondWith({ status: 200, headers: { ETag: regex('\\\\w+', 'abc') }, body: {
      id: uuid('e2490de5-5bd3-43d5-b7c4-526e33f71304'), total: decimal(1.5), at: datetime('yyyy-MM-dd', '2020-01-02'), paid: boolean(true),
      items: eachLike({ sku: like('a'), qty: integer(1) }, 2), stock: eachKeyLike('a', like(1)), events: arrayContaining({ type: 'paid', by: like('x') }),
    } });
    await provider.executeTest(async ({ url }) => {
      const { id, total, at, items, stock, events } = await (await fetch(url + '/orders/1?expand=a&expand=b', { headers: { accept: 'application/json' } })).json();
      assert.deepEqual([id.length, total, at, items.map((item) => item.qty), stock.a, events[0].type], [36, 1.5, '2020-01-02', [1, 1], 1, 'paid']);
    });
  });

  test('two requests', () => provider
    .addInteraction({ uponReceiving: 'a new order', withRequest: { method: 'POST', path: '/orders', body: like({ sku: 'a' }) }, willRespondWith: { status: 201 } })
    .uponReceiving('health').withRequest({ method: 'GET', path: '/health' }).willRespondWith({ status: 200, contentType: 'text/plain', body: 'ok' })
    .executeTest(async ({ url }) => {
      assert.equal((await fetch(url + '/orders', { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"sku":"z"}' })).status, 201);
      assert.equal(await (await fetch(url + '/health')).text(), 'ok');
    }));

  test('an upload', () => provider
    .uponReceiving('an upload').withRequestMultipartFileUpload({ method: 'POST', path: '/files' }, 'text/plain', 'note.txt', 'file').willRespondWith({ status: 201 })
    .executeTest(async ({ url }) => {
      const body = new FormData();
      body.set('file', new Blob(['other words'], { type: 'text/plain' }), 'note.txt');
      assert.equal((await fetch(url + '/files', { method: 'POST', body })).status, 201);
    }));

  test('a wrong request', () => assert.rejects(new Constructor({ consumer: 'web', provider: 'shop', dir: 'failed', logLevel: 'error' })
    .uponReceiving('a').withRequest({ method: 'GET', path: '/a' }).willRespondWith({ status: 200 }).executeTest(({ url }) => fetch(url + '/b'))));`;

const ALTERNATIVES = `
  const { nullable, oneOf, optional } = require('readset');
  test('alternatives', () => provider.uponReceiving('a user').withRequest({ method: 'GET', path: '/user' })
    .willRespondWith({ status: 200, body: like({ name: nullable('a'), phone: optional('1'), role: oneOf('admin', 'guest'), tags: oneOf(eachLike('x'), []), home: nullable({ city: 'Hue' }) }) })
    .executeTest(async ({ url }) => JSON.stringify(await (await fetch(url + '/user')).json())));`;

function suiteWith(head: string, more = '') {
  return tempProject({ 'package.json': {}, 'note.txt': 'some words', 'a.test.js': head + SUITE + more });
}

test.each([
  ['Pact', "const { PactV3: Constructor, MatchersV3 } = require('@pact-foundation/pact');"],
  [
    "Readset, with Pact's matchers",
    "const { Contract: Constructor } = require('readset'), { MatchersV3 } = require('@pact-foundation/pact');",
  ],
])('one PactV3 suite passes under %s', async (_name, head) => {
  const project = suiteWith(head);
  await passing(runners.node(project.dir));
  expect(Object.keys(recorded(project.dir))).toEqual(['a new order', 'an order', 'an upload', 'health']);
});

describe("Pact's Verifier on the files that the same suite gives under Readset", () => {
  const project = suiteWith("const { Contract: Constructor, MatchersV3 } = require('readset');", ALTERNATIVES);
  beforeAll(() => passing(runners.node(project.dir)));

  // It has none of the fields that nobody read.
  const order = {
    id: '00000000-0000-0000-0000-000000000000',
    total: 9.5,
    at: '2031-12-31',
    items: [{ qty: 4 }, { qty: 5 }, { qty: 6 }],
    stock: { z: 0 },
    events: [{ type: 'placed' }, { type: 'paid' }],
  };
  const user = { name: null, role: 'guest', tags: [], home: { city: 'Vinh' } };

  test.each([
    ['passes a good producer', { order, user }, 0],
    ['fails one that retyped a read field', { order: { ...order, items: [{ qty: '4' }, { qty: '5' }] }, user }, 1],
  ])('%s', async (_name, bodies, code) => {
    const server = createServer(({ method, url }, response) => {
      if (method === 'POST') return void response.writeHead(201).end();
      if (url === '/health') return void response.writeHead(200, { 'content-type': 'text/plain' }).end('ok');
      response.writeHead(200, { 'content-type': 'application/json', etag: 'xyz' });
      response.end(JSON.stringify(url === '/user' ? bodies.user : bodies.order));
    });
    await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
    const options = {
      providerBaseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      pactUrls: readdirSync(project.path('contracts')).map((name) => project.path(`contracts/${name}`)),
      logLevel: 'error',
    };
    const script = `new (require('@pact-foundation/pact').Verifier)({ ...${JSON.stringify(options)}, stateHandlers: { 'order exists': async () => ({ id: 1 }) } })
      .verifyProvider().catch(() => (process.exitCode = 1))`;
    const run = await runNode(['-e', script], { cwd: project.dir });
    server.close();
    expect(run).toMatchObject({ code, stdout: expect.stringContaining(code ? 'items[0].qty' : 'an order') });
  });
});
