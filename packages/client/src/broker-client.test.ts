import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { inspect } from 'node:util';
import { limits } from '@readset/contract';
import { BrokerClient } from './broker-client';

type Reply = (response: ServerResponse) => unknown;

const answer =
  (status: number, body: string): Reply =>
  (response) =>
    response.writeHead(status).end(body);
const YES = answer(200, '{"verdict":"yes","changed":true,"findings":[]}');
const CUT: Reply = (response) => response.destroy();
const question = { producer: 'checkout' };
const event = { kind: 'purge', environment: 'production', topic: 'orders' } as const;

let server: Server | undefined;
afterEach(() => server?.close().closeAllConnections());

/** Gives these replies in turn, and then the last for ever. */
async function serve(...replies: Reply[]) {
  const requests: IncomingMessage[] = [];
  server = createServer((request, response) => (replies[requests.push(request) - 1] ?? replies.at(-1)!)(response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { requests, host, client: new BrokerClient({ url: `http://ci:s3cret@${host}/tools/readset/` }) };
}

test('keeps the base path, and sends the credentials of the URL unless it has a token', async () => {
  const { client, requests, host } = await serve(YES);
  await client.fields(question);
  await new BrokerClient({ url: ` http://ci:s3cret@${host}\n`, token: 'token\n' }).fields(question);
  expect(requests.map(({ url, headers }) => [url, headers.authorization])).toEqual([
    ['/tools/readset/api/fields', `Basic ${btoa('ci:s3cret')}`],
    ['/api/fields', 'Bearer token'],
  ]);
  expect(client.url).toBe(`http://${host}/tools/readset`);
  expect(inspect(client)).not.toContain('s3cret');
});

test.each([
  ['a cut connection', CUT],
  ['a 503', answer(503, '')],
])('after %s it asks again, but never records again', async (_name, failure) => {
  const { client, requests } = await serve(failure, YES, failure, YES);
  expect(await client.fields(question)).toMatchObject({ verdict: 'yes' });
  await expect(client.record(event)).rejects.toMatchObject({ code: 'unreachable' });
  expect(requests).toHaveLength(3);
});

test.each<[string, Reply, string]>([
  ["the broker's error", answer(404, '{"error":{"code":"unknown-name","message":"No."}}'), 'unknown-name'],
  ["a proxy's login page", answer(200, '<html>s3cret</html>'), 'unreachable'],
  ["another server's JSON", answer(200, '{"ok":true}'), 'unreachable'],
  ['a redirect', answer(302, ''), 'unreachable'],
  ["a proxy's 401", answer(401, ''), 'unauthorized'],
  ["a proxy's 413", answer(413, ''), 'over-limit'],
  ['a 500', answer(500, ''), 'unreachable'],
])('%s is one error, with no second try and no password', async (_name, reply, code) => {
  const { client, requests } = await serve(reply);
  const error = await client.fields(question).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'ReadsetError', code, message: expect.not.stringContaining('s3cret') });
  expect(requests).toHaveLength(1);
});

test('an answer that never ends times out', async () => {
  const { host } = await serve((response) => response.write('{"verdict":"yes"'));
  const client = new BrokerClient({ url: `http://${host}`, timeoutMs: 100 });
  await expect(client.fields(question)).rejects.toMatchObject({
    code: 'unreachable',
    message: expect.stringContaining('0.1 s'),
  });
});

test('a broker that is down is named', async () => {
  const { client, host } = await serve(YES);
  await once(server!.close(), 'close');
  const error = await client.fields(question).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'unreachable', message: expect.stringContaining(host) });
  expect(inspect(error)).not.toContain('s3cret');
});

test.each([
  '',
  'localhost:9292',
  'ftp://ci:s3cret@localhost',
  'http://ci:s3cret/@localhost',
  'http://ci:12#s3cret@localhost',
])('the URL %j is refused without being quoted', (url) => {
  expect(() => new BrokerClient({ url })).toThrow(
    expect.objectContaining({ code: 'usage', message: expect.not.stringContaining('s3cret') }),
  );
});

test('a publication past the limit is not sent, and the error says how to split it', async () => {
  const { client, requests } = await serve(YES);
  const contracts = [{ padding: 'x'.repeat(limits.requestBytes) }];
  await expect(client.publish({ application: 'billing', version: '1', contracts })).rejects.toMatchObject({
    code: 'over-limit',
    message: expect.stringContaining('--shard'),
  });
  expect(requests).toEqual([]);
});
