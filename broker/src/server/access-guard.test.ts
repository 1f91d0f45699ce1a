import { ALL_ROUTES, fillPath } from '../testing/all-routes';
import { sqlite } from '../testing/describe-engines';
import { send } from '../testing/send';

const tokens = { readToken: 'read-s3cret', writeToken: 'write-s3cret' };
const basic = (pair: string) => `Basic ${Buffer.from(pair).toString('base64')}`;
const createStaging = { method: 'POST', body: '{"name":"staging"}' };

test('every route asks for its token, and no token is logged', async () => {
  const log: string[] = [];
  const { url } = await sqlite.broker({ ...tokens, log: (line) => log.push(line) });
  const expected = {
    none: ['let in', 'let in', 'let in', 'let in'],
    read: [401, 401, 'let in', 'let in'],
    write: [401, 401, 403, 'let in'],
  };
  for (const { method, path, access } of ALL_ROUTES) {
    const outcomes = [];
    for (const token of [undefined, 'wrong-s3cret', tokens.readToken, tokens.writeToken]) {
      const headers = token ? { authorization: `Bearer ${token}` } : undefined;
      const { status } = await send(url, `${fillPath(path, () => 'x')}?token=${token}`, { method, headers });
      outcomes.push(status === 401 || status === 403 ? status : 'let in');
    }
    expect([method, path, outcomes]).toEqual([method, path, expected[access]]);
  }
  expect(log.map((line) => JSON.parse(line))).toContainEqual(expect.objectContaining({ level: 'warn', status: 401 }));
  expect(log.join()).not.toContain('s3cret');
});

test('only the health check is open, and only a POST can be a question', () => {
  expect(ALL_ROUTES.filter(({ access }) => access === 'none').map(({ path }) => path)).toEqual(['/health']);
  expect(
    ALL_ROUTES.filter(({ method, access }) => access !== 'write' && method !== 'GET' && method !== 'POST'),
  ).toEqual([]);
});

test.each([
  ['bearer write-s3cret', 200],
  [basic('anyone:write-s3cret'), 200],
  [basic('write-s3cret:'), 200],
  [basic('anyone:read-s3cret'), 403],
  [basic(':'), 401],
  ['Bearer write-s3cre', 401],
  ['Bearer ', 401],
  ['write-s3cret', 401],
])('a write with the authorization %j gets %i', async (authorization, status) => {
  const { url } = await sqlite.broker(tokens);
  expect((await send(url, '/api/environments', { ...createStaging, headers: { authorization } })).status).toBe(status);
});

test('a write token alone guards reads too, and a browser is challenged', async () => {
  const { url } = await sqlite.broker({ writeToken: tokens.writeToken, readToken: '' });
  for (const path of ['/api/environments', '/no-such-page']) {
    expect(await send(url, path)).toMatchObject({
      status: 401,
      headers: { 'www-authenticate': expect.stringMatching(/^Basic /) },
    });
  }
});

test.each<[Record<string, string>, number]>([
  [{ host: 'localhost:9292' }, 200],
  [{ host: '[::1]:9292' }, 200],
  [{ host: 'Broker.test:8080' }, 200],
  [{ host: 'localhost:9292', origin: 'http://localhost:9292' }, 200],
  [{ host: 'other.test' }, 403],
  [{ host: 'localhost.other.test' }, 403],
  [{ host: '127.0.0.1.other.test' }, 403],
  [{ origin: 'http://other.test' }, 403],
  [{ origin: 'null' }, 403],
  [{ 'content-type': 'text/plain' }, 415],
  [{ 'content-type': 'application/x-www-form-urlencoded' }, 415],
  [{ 'content-type': 'text/plain; type=application/json' }, 415],
  [{ 'content-type': 'application/hal+json; charset=UTF-8' }, 200],
  [{ 'content-type': 'application/vnd.schemaregistry.v1+json' }, 200],
])('with no tokens, a write with the headers %j gets %i', async (headers, status) => {
  const { url } = await sqlite.broker({ db: ':memory:', allowedHosts: ['broker.test'] });
  const response = await send(url, '/api/environments', { ...createStaging, headers });
  expect(response.status).toBe(status);
  expect(response.headers).not.toHaveProperty('access-control-allow-origin');
  expect((await send(url, '/api/environments')).text.includes('staging')).toBe(status === 200);
});

test('with no tokens, nothing can be read through another host name', async () => {
  const { url } = await sqlite.broker();
  for (const { path } of ALL_ROUTES.filter(({ method }) => method === 'GET')) {
    expect([
      path,
      (
        await send(
          url,
          fillPath(path, () => 'x'),
          { headers: { host: 'other.test' } },
        )
      ).status,
    ]).toEqual([path, 403]);
  }
});
