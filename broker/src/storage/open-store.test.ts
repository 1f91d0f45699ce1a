import { readFileSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import Database from 'libsql';
import { describeEngines, sqlite } from '../testing/describe-engines';
import { engineFor } from './engines/engine-for';
import { appliedMigrations, migrate, ownTables } from './migrations/migrate';
import { MIGRATIONS } from './migrations/migrations';
import { openStore } from './open-store';
import { Store } from './store';

const later = (...statements: string[]) => [...MIGRATIONS, { name: 'from-the-future', statements }];

describeEngines('opening a store', (engine) => {
  test('two that open together migrate once', async () => {
    const db = await engine.database();
    const [store] = await Promise.all([engine.store({ db }), engine.store({ db })]);
    expect((await store.read(appliedMigrations)).map(({ name }) => name)).toEqual(MIGRATIONS.map(({ name }) => name));
  });

  test('a job on an existing database refuses one that no broker has used', async () => {
    const db = await engine.database();
    const unused = new Store(engineFor(db));
    await unused.read(async () => {}).finally(() => unused.close());
    await expect(openStore(db, { mustExist: true })).rejects.toMatchObject({ code: 'usage' });
  });

  test('a database from a newer release is refused', async () => {
    const db = await engine.database();
    await (await engine.store({ db })).write((session) =>
      migrate(session, later('create table novelties (name text)')),
    );
    await expect(openStore(db)).rejects.toMatchObject({
      code: 'conflict',
      message: expect.stringContaining('newer release'),
    });
  });

  test('a migration that fails leaves nothing behind', async () => {
    const store = await engine.store();
    const before = await store.read(ownTables);
    await expect(
      store.write((session) => migrate(session, later('create table novelties (name text)', 'nonsense'))),
    ).rejects.toThrow();
    await store.write((session) => migrate(session, later('create table novelties (name text)')));
    expect(await store.read(ownTables)).toEqual([...before, 'novelties'].sort());
  });

  test.each([true, Buffer.from('x'), undefined, Number.NaN])(
    'the parameter %p is an error, not a crash',
    async (value) => {
      await expect((await engine.store()).read(({ db }) => sql`select ${value}`.execute(db))).rejects.toThrow(
        'query parameter',
      );
    },
  );
});

test('a file that is not a database is named', async () => {
  const db = await sqlite.database();
  writeFileSync(db, 'producer: checkout\n'.repeat(100));
  await expect(openStore(db)).rejects.toMatchObject({ name: 'ReadsetError', message: expect.stringContaining(db) });
});

test("another program's SQLite file is refused and left as it was", async () => {
  const db = await sqlite.database();
  const theirs = new Database(db);
  theirs.exec('create table bookmarks (url text)');
  theirs.close();
  const before = readFileSync(db);
  await expect(openStore(db)).rejects.toMatchObject({ name: 'ReadsetError', message: expect.stringContaining(db) });
  expect(readFileSync(db).equals(before)).toBe(true);
});

test.each([
  '',
  'mysql://user:s3cret@localhost/db',
  'libsql://user:s3cret@localhost',
  'postgres://user:s3cret/x@localhost/db',
])('the database %j is refused without its password', async (db) => {
  await expect(openStore(db)).rejects.toMatchObject({ code: 'usage', message: expect.not.stringContaining('s3cret') });
});
