// The gates over HTTP and as a command, on a fleet of 500 applications, with 10,000 versions of history and a million.
// PostgreSQL is measured too when READSET_TEST_POSTGRES names a server.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BrokerClient } from '../dist/client.js';
import { addHistory, runSql } from './fleet/add-history.mjs';
import { APPLICATIONS, buildFleet, HUB, publicationOf, REVISIONS } from './fleet/build-fleet.mjs';
import { READSET, withBroker } from './fleet/spawn-broker.mjs';

const HISTORIES = [10_000, 1_000_000];
const round = (figure) => Math.round(figure * 10) / 10;

/** Percentiles of the time that `job` takes, after a tenth as many runs to warm up. */
async function time(runs, job) {
  const times = [];
  for (let run = -runs / 10; run < runs; run++) {
    const started = performance.now();
    await job();
    if (run >= 0) times.push(performance.now() - started);
  }
  times.sort((a, b) => a - b);
  return (percent) => round(times[Math.ceil((runs * percent) / 100) - 1]);
}

export async function measure({ url, peakMegabytes, cpuMs }, candidate, size) {
  const client = new BrokerClient({ url });
  const question = { environment: 'production', versions: [candidate] };
  const { verdict, checked } = await client.canIDeploy(question);
  const counterparts = new Set(checked.flatMap(({ consumer, producer }) => [consumer, producer])).size - 1;
  if (verdict !== 'yes' || counterparts !== 30) throw new Error(`Got ${verdict} with ${counterparts} counterparts`);

  const row = (job, readset, more) => ({ job, size, unit: 'ms', readset, ...more });
  const cpuBefore = cpuMs();
  const deploy = await time(1000, () => client.canIDeploy(question));
  const rows = [
    row('can-i-deploy over HTTP, median', deploy(50)),
    row('can-i-deploy over HTTP, p99', deploy(99)),
    row("can-i-deploy, the broker's CPU", round((cpuMs() - cpuBefore) / 1100)),
  ];
  const next = publicationOf(0, REVISIONS + 1);
  let builds = 0;
  const jobs = {
    plan: () => client.plan(question),
    verify: () => client.verify({ offer: next.offer }),
    'can-i-drop': () => client.canIDrop({ producer: HUB, field: 'field19' }),
    fields: () => client.fields({ producer: HUB }),
    publish: () => client.publish({ ...next, branch: 'topic', version: `${Date.now()}-${builds++}` }),
  };
  for (const [name, job] of Object.entries(jobs))
    rows.push(row(`${name} over HTTP, median`, (await time(50, job))(50)));

  const node = async (...args) => (await time(10, () => execFileSync(process.execPath, args)))(50);
  const command = await node(
    READSET,
    'can-i-deploy',
    `${HUB}@${candidate.version}`,
    '--to',
    'production',
    '--broker',
    url,
  );
  return [
    ...rows,
    row('can-i-deploy command', command, { floor: await node('-e', '') }),
    row("the broker's peak memory", round(peakMegabytes()), { unit: 'MB' }),
  ];
}

async function rowsFor(engine, db) {
  const candidate = await withBroker(db, ({ url }) => buildFleet(url));
  const rows = [];
  let older = 0;
  for (const versions of HISTORIES) {
    const wanted = versions / APPLICATIONS - REVISIONS;
    await addHistory(db, older + 1, wanted);
    older = wanted;
    const size = `${versions.toLocaleString('en')} versions, ${engine}`;
    rows.push(...(await withBroker(db, (broker) => measure(broker, candidate, size))));
  }
  return rows;
}

async function postgresRows(server) {
  const schema = `bench_${process.pid}`;
  const db = new URL(server);
  db.searchParams.set('options', `-c search_path=${schema}`);
  await runSql(server, `create schema ${schema}`);
  return rowsFor('PostgreSQL', db.href).finally(() => runSql(server, `drop schema ${schema} cascade`));
}

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'readset-bench-'));
  const rows = await rowsFor('SQLite', join(folder, 'readset.sqlite')).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  const server = process.env.READSET_TEST_POSTGRES;
  return server ? [...rows, ...(await postgresRows(server))] : rows;
}
