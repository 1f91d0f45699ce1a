import { existsSync } from 'node:fs';
import { PassThrough, Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { describeEngines, sqlite, type TestEngine } from '../../testing/describe-engines';
import { driverOf } from '../../testing/driver';
import { consumerVersion, deployment, producerVersion } from '../../testing/samples';
import { MIGRATIONS } from '../migrations/migrations';
import { exportDatabase } from './export-database';
import { importDatabase } from './import-database';

async function exported(db: string) {
  const output = new PassThrough();
  const [content] = await Promise.all([text(output), exportDatabase(db, output).then(() => output.end())]);
  return content;
}

const load = (db: string, content: string) => importDatabase(db, Readable.from([content]));
const linesOf = (content: string) => content.split('\n').sort();

async function filled(engine: TestEngine) {
  const db = await engine.database();
  const driver = driverOf(await engine.store({ db }));
  await driver.publish(consumerVersion('1', ['id'], '請求\u2028書'));
  for (const version of ['1', '2']) {
    await driver.publish(producerVersion(version, ['id']));
    await driver.record(deployment('checkout', version));
  }
  return { ...driver, db };
}

async function withLaterMigration(statements: string[], body: () => Promise<void>) {
  MIGRATIONS.push({ name: 'later', statements });
  await body().finally(() => MIGRATIONS.pop());
}

describeEngines('export and import', (engine) => {
  test('move a broker from SQLite and back, and it goes on working', async () => {
    const original = await exported((await filled(sqlite)).db);
    const [there, back] = [await engine.database(), await sqlite.database()];
    await load(there, `\ufeff${original.replaceAll('\n', '\r\n')}`);
    await load(back, await exported(there));
    expect(linesOf(await exported(back))).toEqual(linesOf(original));

    const { publish, record, live } = driverOf(await engine.store({ db: there }));
    await publish(producerVersion('3', ['id']));
    await record(deployment('checkout', '3', { instance: 'eu' }));
    expect(await live()).toEqual(['deployment 2', 'deployment 3 eu']);
  });

  test('cover a table that is added later, and no table of another program', async () => {
    await withLaterMigration(['create table notes (id bigint)'], async () => {
      const { db, store } = await filled(engine);
      await store.write(async (session) => {
        await sql`create table strangers (name text)`.execute(session.db);
        await sql`insert into notes values ${sql.raw(Array.from({ length: 1234 }, (_, id) => `(${id})`).join())}`.execute(
          session.db,
        );
      });
      const copy = await engine.database();
      const content = await exported(db);
      await load(copy, content);
      expect(content).not.toContain('strangers');
      expect((await exported(copy)).match(/^\{"row":\{"id":\d+\}\}$/gm)).toHaveLength(1234);
    });
  });

  test('an export that cannot be written fails with the cause', async () => {
    const { db, publish } = await filled(engine);
    await publish(
      producerVersion(
        'wide',
        Array.from({ length: 5000 }, (_, index) => `field${index}`),
      ),
    );
    const full = new Writable({ write: (_chunk, _encoding, done) => done(new Error('no space left')) });
    await expect(exportDatabase(db, full)).rejects.toThrow('no space left');
  });

  test("an older release's export is migrated", async () => {
    const old = await exported((await filled(engine)).db);
    await withLaterMigration(
      ['create table notes (name text)', 'insert into notes select name from versions'],
      async () => {
        const db = await engine.database();
        await load(db, old);
        const { rows } = await (await engine.store({ db })).read((session) =>
          sql`select name from notes`.execute(session.db),
        );
        expect(rows).toHaveLength(3);
      },
    );
  });

  test('a damaged export imports nothing, and a database with data takes none', async () => {
    const source = await filled(engine);
    const content = await exported(source.db);
    const db = await engine.database();
    const damaged = [
      '',
      '{"hello":1}',
      content.slice(0, content.length / 2),
      content.replace(/\{"rows".*/, ''),
      content.replace(/\{"row".*\n/, ''),
      content.replace(/\{"row".*\n/, '$&$&'),
      content.replace('"main_branch"', '"colour"'),
      content.replace('{"table":"versions"}', '{"table":"readset_migrations"}'),
    ];
    for (const each of damaged) await expect(load(db, each)).rejects.toMatchObject({ code: 'bad-input' });
    await expect(load(db, content.replace('"migrations":[', '$&"newer",'))).rejects.toMatchObject({ code: 'conflict' });
    await expect(load(source.db, content)).rejects.toMatchObject({ code: 'conflict' });
    expect((await load(db, content)).rows).toBeGreaterThan(0);
  });
});

test('a misspelt file is not exported as an empty broker', async () => {
  const db = await sqlite.database();
  await expect(exportDatabase(db, new PassThrough())).rejects.toThrow('no such file');
  expect(existsSync(db)).toBe(false);
});
