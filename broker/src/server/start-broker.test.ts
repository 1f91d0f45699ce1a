import { once } from 'node:events';
import { request } from 'node:http';
import { gzipSync } from 'node:zlib';
import { limits } from '@readset/contract';
import { describePostgres, onPostgres, POSTGRES, postgres, sqlite } from '../testing/describe-engines';
import { send } from '../testing/send';

if (!POSTGRES) {
  process.stderr.write('Skipped: the PostgreSQL tests. Set READSET_TEST_POSTGRES, or run `.ci/postgres npm test`.\n');
}

test('it listens on loopback, and serves its health and metrics', async () => {
  const { url } = await sqlite.broker({ host: '' });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await send(url, '/health')).toMatchObject({ status: 200, text: '{"status":"ok"}' });
  await send(url, '/api/environments/nowhere');
  const { text } = await send(url, '/metrics');
  expect(text).toMatch(/^readset_request_duration_seconds_count\{.*route="\/health".*\} 1$/m);
  expect(text).toMatch(/^readset_request_failures_total\{.*route="\/api\/environments\/:name".*status="404".*\} 1$/m);
});

test('a port that is taken is one clear error', async () => {
  const port = Number(new URL((await sqlite.broker()).url).port);
  await expect(sqlite.broker({ port })).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringContaining('in use'),
  });
});

test('closing answers a request that is under way', async () => {
  const broker = await sqlite.broker();
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const outgoing = request(`${broker.url}/api/environments`, { method: 'POST', headers });
  await once(outgoing, 'continue');
  const closed = broker.close();
  const [response] = await once(outgoing.end('{"name":"staging"}'), 'response');
  expect(response.resume().statusCode).toBe(200);
  await closed;
});

test.each([
  ['too deep', { body: '['.repeat(100_000) + ']'.repeat(100_000) }],
  [
    'too large once unzipped',
    { body: gzipSync(Buffer.alloc(limits.requestBytes + 1), { level: 1 }), headers: { 'content-encoding': 'gzip' } },
  ],
])('a body that is %s is refused', async (_name, sent) => {
  const { status, text } = await send((await sqlite.broker()).url, '/api/publications', { method: 'POST', ...sent });
  expect([status, JSON.parse(text).error.code]).toEqual([413, 'over-limit']);
});

describePostgres('on PostgreSQL', () => {
  test('it recovers when its connections are cut', async () => {
    const db = await postgres.database();
    const { url } = await postgres.broker({ db });
    const name = new URL(db).searchParams.get('application_name');
    await onPostgres(`select pg_terminate_backend(pid, 5000) from pg_stat_activity where application_name = '${name}'`);
    expect([200, 503]).toContain((await send(url, '/api/environments')).status);
    expect((await send(url, '/health')).status).toBe(200);
  });

  test('a database that refuses it is named, without the password', async () => {
    const db = Object.assign(new URL(POSTGRES!), { password: 's3cret', pathname: '/no_such_database' }).href;
    const { message } = await postgres.broker({ db }).catch((error) => error);
    expect(message).toContain('no_such_database');
    expect(message).not.toContain('s3cret');
  });
});
