import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { type BrokerOptions, type RunningBroker, startBroker } from '../server/start-broker';
import { openStore } from '../storage/open-store';
import type { Store } from '../storage/store';

export const POSTGRES = process.env.READSET_TEST_POSTGRES;

export interface TestEngine {
  /** An empty database, as `--db` takes it. It is removed after the test file, and what is opened below, after the test. */
  database(): Promise<string>;
  store(options?: { db?: string; now?: () => Date }): Promise<Store>;
  broker(options?: BrokerOptions): Promise<RunningBroker>;
}

const opened: { close(): Promise<void> }[] = [];
const folders: string[] = [];
const schemas: string[] = [];

afterEach(async () => {
  for (const each of opened.splice(0)) await each.close();
});

afterAll(async () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
  for (const schema of schemas) await onPostgres(`drop schema ${schema} cascade`);
});

export async function onPostgres(statement: string) {
  const client = new Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

function testEngine(database: TestEngine['database']): TestEngine {
  const keep = <T extends (typeof opened)[number]>(each: T) => (opened.push(each), each);
  return {
    database,
    store: async ({ db, now } = {}) => keep(await openStore(db ?? (await database()), { now })),
    broker: async (options) => keep(await startBroker({ port: 0, ...options, db: options?.db ?? (await database()) })),
  };
}

export const sqlite = testEngine(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'readset-broker-'));
  folders.push(folder);
  return join(folder, 'readset.sqlite');
});

export const postgres = testEngine(async () => {
  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  await onPostgres(`create schema ${schema}`);
  schemas.push(schema);
  const url = new URL(POSTGRES!);
  url.searchParams.set('options', `-c search_path=${schema}`);
  url.searchParams.set('application_name', schema);
  return url.href;
});

export const describePostgres = POSTGRES ? describe : describe.skip;

/** Runs a suite on SQLite, and on PostgreSQL when READSET_TEST_POSTGRES names a server. */
export function describeEngines(title: string, suite: (engine: TestEngine) => void) {
  describe(`${title}, on SQLite`, () => suite(sqlite));
  describePostgres(`${title}, on PostgreSQL`, () => suite(postgres));
}
