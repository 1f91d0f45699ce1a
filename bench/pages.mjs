// Each web page over HTTP, on the fleet of 500 applications and on a schema of 2,000 fields.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BrokerClient } from '../dist/client.js';
import { pactDocument } from '../dist/contract.js';
import { APPLICATIONS, buildFleet, DAY, HUB } from './fleet/build-fleet.mjs';
import { withBroker } from './fleet/spawn-broker.mjs';

const RUNS = 21;
const [RECORDS, FIELDS_EACH, CONSUMERS] = [100, 19, 10];
const range = (length, make) => Array.from({ length }, (_item, index) => make(index));

/** A producer with 100 records of 19 fields each, and consumers that read 100 of those fields each. */
async function buildWideSchema(url) {
  const client = new BrokerClient({ url });
  const deploy = async (publication) => {
    const { application, version } = await client.publish({ version: '1', branch: 'main', ...publication });
    await client.record({ kind: 'deployment', environment: 'production', application, version });
  };
  const members = range(FIELDS_EACH, (at) => ({ name: `field${at}`, type: 'string' }));
  const fields = range(RECORDS, (at) => ({
    name: `part${at}`,
    type: { type: 'record', name: `Part${at}`, fields: members },
  }));
  const files = { 'wide.avsc': JSON.stringify({ type: 'record', name: 'Wide', fields }, null, 2) };
  const topics = { wide: { schemas: [{ format: 'avro', main: 'wide.avsc', files }], retentionMs: 7 * DAY } };
  await deploy({ application: 'wide', contracts: [], offer: { producer: 'wide', topics } });

  for (let index = 0; index < CONSUMERS; index++) {
    const value = Object.fromEntries(fields.map(({ name }) => [name, { [`field${index}`]: 'text' }]));
    const reads = fields.map(({ name }, line) => ({ path: `${name}.field${index}`, read: `src/read.ts:${line + 1}` }));
    const interaction = {
      kind: 'message',
      description: 'a wide record',
      states: [],
      topic: 'wide',
      body: { kind: 'json', contentType: 'application/json', value },
      recording: { format: 1, fields: reads },
    };
    const consumer = `reader-${index}`;
    const contract = pactDocument({ consumer, producer: 'wide', interactions: [interaction] });
    await deploy({ application: consumer, contracts: [contract] });
  }
}

const pagesOf = (name, field) => ({
  home: '/',
  search: `/?q=${name}`,
  graph: `/?around=${name}`,
  application: `/ui/applications/${name}`,
  fields: `/ui/producers/${name}/fields`,
  'can-i-drop': `/ui/producers/${name}/can-i-drop?field=${field}`,
  badge: `/ui/applications/${name}/badge.svg`,
});

async function timeOf(url) {
  const started = performance.now();
  const response = await fetch(url, { headers: { accept: 'text/html' } });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${url} got status ${response.status}`);
  return performance.now() - started;
}

/** The broker is started afresh, so that the first visits find nothing remembered from publishing. */
async function rowsFor(db, size, build, pages) {
  await withBroker(db, ({ url }) => build(url));
  return withBroker(db, async ({ url, cpuMs }) => {
    await timeOf(`${url}/health`);
    const rows = [];
    for (const [page, path] of Object.entries(pages)) {
      const row = (measure, readset) => rows.push({ job: `${page} page, ${measure}`, size, unit: 'ms', readset });
      const cpuBefore = cpuMs();
      row('first visit', await timeOf(url + path));
      row("first visit, the broker's CPU", cpuMs() - cpuBefore);
      const times = [];
      for (let run = 0; run < RUNS; run++) times.push(await timeOf(url + path));
      row('median', times.sort((a, b) => a - b)[RUNS >> 1]);
    }
    return rows;
  });
}

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'readset-bench-'));
  try {
    return [
      ...(await rowsFor(join(folder, 'fleet.db'), `${APPLICATIONS} applications`, buildFleet, pagesOf(HUB, 'field3'))),
      ...(await rowsFor(join(folder, 'wide.db'), '2,000 fields', buildWideSchema, pagesOf('wide', 'part1.field1'))),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
