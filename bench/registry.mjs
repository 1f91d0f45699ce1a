// Look-ups by id, against a bare Express route that sends the same body. Each server is a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { fileURLToPath } from 'node:url';
import { withBroker } from './fleet/spawn-broker.mjs';

const CONNECTIONS = 16;
const REQUESTS = 4000;
const ROUNDS = 9;
const VERSIONS = 200;

const BARE_EXPRESS = `
  const body = JSON.parse(process.argv[1]);
  const app = require('express')().get('/schemas/ids/:id', (_request, response) => response.json(body));
  const server = app.listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port));`;

async function withBareExpress(body, job) {
  const cwd = fileURLToPath(new URL('..', import.meta.url));
  const child = spawn(process.execPath, ['-e', BARE_EXPRESS, body], { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    return await job(String(await once(child.stdout, 'data')).trim());
  } finally {
    child.kill();
  }
}

async function register(url, fieldCount) {
  const fields = Array.from({ length: fieldCount }, (_, index) => ({ name: `f${index}`, type: 'string', default: '' }));
  const body = JSON.stringify({ schema: JSON.stringify({ type: 'record', name: 'Order', fields }) });
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${url}/subjects/orders-value/versions`, { method: 'POST', headers, body });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()).id;
}

async function requestsASecond(url) {
  const agent = new Agent({ keepAlive: true });
  const startedAt = performance.now();
  async function ask() {
    for (let sent = 0; sent < REQUESTS / CONNECTIONS; sent++) {
      const [response] = await once(get(url, { agent }), 'response');
      if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}`);
      await once(response.resume(), 'end');
    }
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, ask));
  agent.destroy();
  return REQUESTS / ((performance.now() - startedAt) / 1000);
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function run() {
  return withBroker(':memory:', async ({ url }) => {
    const path = `/schemas/ids/${await register(url, 20)}`;
    const body = await (await fetch(url + path)).text();
    const [ours, bare] = [[], []];
    await withBareExpress(body, async (bareUrl) => {
      // They take turns, so that a change in the machine's load falls on both.
      for (let round = 0; round < ROUNDS; round++) {
        ours.push(await requestsASecond(url + path));
        bare.push(await requestsASecond(bareUrl + path));
      }
    });

    const registrations = [];
    for (let version = 1; version <= VERSIONS; version++) {
      const startedAt = performance.now();
      await register(url, 20 + version);
      registrations.push(performance.now() - startedAt);
    }
    return [
      {
        job: 'fetch a schema by id',
        size: `${body.length} bytes, ${CONNECTIONS} connections`,
        unit: 'requests/s',
        readset: median(ours),
        peer: median(bare),
        peerName: 'a bare Express route',
      },
      { job: 'register a new version', size: `${VERSIONS} versions`, unit: 'ms', readset: median(registrations) },
    ];
  });
}
