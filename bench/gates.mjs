// Each gate, and publishing, over HTTP and as a command: on a small fleet, on a usual one with 10,000 versions of history
// and a million, and on one ten times as large. PostgreSQL is measured too when READSET_TEST_POSTGRES names a server.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BrokerClient } from '../dist/client.js';
import { addHistory, runSql } from './fleet/add-history.mjs';
import { APPLICATIONS, buildFleet, FLEETS } from './fleet/build-fleet.mjs';
import { hubJobs, novelPublication } from './fleet/hub-jobs.mjs';
import { READSET, withBroker } from './fleet/spawn-broker.mjs';

const HISTORIES = [10_000, 1_000_000];
const COMMAND_RUNS = 5;

/** The times that `job` takes on what `prepare` gives it, as a function from a percentile to its figure. */
async function time(runs, job, prepare) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const input = await prepare?.(run);
    const started = performance.now();
    await job(input);
    times.push(performance.now() - started);
  }
  times.sort((a, b) => a - b);
  return (percent) => times[Math.ceil((runs * percent) / 100) - 1];
}

/** On a broker that has just started. Nothing is warmed up, so the p99 includes the first answers. */
async function measure({ url, peakMegabytes, cpuMs }, fleet, folder, size) {
  const client = new BrokerClient({ url });
  const jobs = hubJobs(fleet, folder);
  const rows = [];
  const row = (job, readset, more) => rows.push({ job, size, unit: 'ms', readset, ...more });
  const overHttp = async (name, runs) => {
    const cpuBefore = cpuMs();
    const percentile = await time(runs, () => jobs[name].call(client));
    return { percentile, cpu: (cpuMs() - cpuBefore) / runs };
  };

  row("can-i-deploy, first answer, the broker's CPU", (await overHttp('can-i-deploy', 1)).cpu);
  for (const name of Object.keys(jobs)) {
    const isMain = name === 'can-i-deploy';
    const { percentile, cpu } = await overHttp(name, (isMain ? 30_000 : 3000) / Math.max(30, fleet.counterparts));
    row(`${name} over HTTP, median`, percentile(50));
    if (isMain) row(`${name} over HTTP, p99`, percentile(99));
    row(`${name}, the broker's CPU`, cpu);
  }
  const novel = await time(
    3000 / Math.max(30, fleet.counterparts),
    ({ application, version }) =>
      client.canIDeploy({ environment: 'production', versions: [{ application, version }] }),
    () => client.publish(novelPublication(fleet)),
  );
  row('can-i-deploy of a schema never seen, median', novel(50));
  row('can-i-deploy of a schema never seen, p99', novel(99));
  const { verdict, checked } = await jobs['can-i-deploy'].call(client);
  const counterparts = new Set(checked.flatMap(({ consumer, producer }) => [consumer, producer])).size - 1;
  if (verdict !== 'yes' || counterparts !== fleet.counterparts)
    throw new Error(`Got ${verdict} with ${counterparts} counterparts`);

  const options = { cwd: folder, env: { ...process.env, READSET_BROKER_URL: url }, maxBuffer: Infinity };
  const node = async (args) => (await time(COMMAND_RUNS, () => execFileSync(process.execPath, args(), options)))(50);
  const floor = await node(() => ['-e', '']);
  for (const [name, { args }] of Object.entries(jobs))
    row(`${name} command`, await node(() => [READSET, name, ...args().split(' ')]), { floor });
  row("the broker's peak memory", peakMegabytes(), { unit: 'MB' });
  return rows;
}

async function rowsFor(engine, db, fleet, folder) {
  await withBroker(db, ({ url }) => buildFleet(url, fleet));
  const scale = `${fleet.applications.toLocaleString('en')} applications, ${fleet.counterparts} counterparts`;
  const measured = (size) => withBroker(db, (broker) => measure(broker, fleet, folder, `${size}, ${engine}`));
  if (fleet !== FLEETS.usual) return measured(scale);
  const rows = [];
  let older = 0;
  for (const versions of HISTORIES) {
    const wanted = versions / APPLICATIONS - 1;
    await addHistory(db, older + 1, wanted);
    older = wanted;
    rows.push(...(await measured(`${scale}, ${versions.toLocaleString('en')} versions`)));
  }
  return rows;
}

async function postgresRows(server, folder) {
  const schema = `bench_${process.pid}`;
  const db = new URL(server);
  db.searchParams.set('options', `-c search_path=${schema}`);
  await runSql(server, `create schema ${schema}`);
  return rowsFor('PostgreSQL', db.href, FLEETS.usual, folder).finally(() =>
    runSql(server, `drop schema ${schema} cascade`),
  );
}

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'readset-bench-'));
  try {
    const rows = [];
    for (const [name, fleet] of Object.entries(FLEETS))
      rows.push(...(await rowsFor('SQLite', join(folder, `${name}.sqlite`), fleet, folder)));
    const server = process.env.READSET_TEST_POSTGRES;
    return server ? [...rows, ...(await postgresRows(server, folder))] : rows;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
