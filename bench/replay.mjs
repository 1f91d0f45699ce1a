// Replay against Pact's `Verifier`, on one file and one producer. Each runs as a whole process.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

const { resolve } = createRequire(new URL('../test/package.json', import.meta.url));

/** Each takes the module, the file and the URL, and rejects unless every interaction passed. */
const SCRIPTS = {
  readset: [resolve('readset/verifier'), 'it.verifyProducer({ contracts: file, baseUrl: url })'],
  pact: [
    resolve('@pact-foundation/pact'),
    "new it.Verifier({ provider: 'shop', pactUrls: [file], providerBaseUrl: url, logLevel: 'error' }).verifyProvider()",
  ],
  floor: [
    'node:http',
    `(async () => {
      for (const { request } of require(file).interactions) {
        await new Promise((done) => it.get(url + request.path, (response) => response.resume().on('end', done)));
      }
    })()`,
  ],
};

const orderAt = (path) => ({ id: path, total: 12.5, status: 'PAID', items: [{ sku: 'a', quantity: 2 }] });

function pactWith(count) {
  const rule = (matcher) => ({ combine: 'AND', matchers: [matcher] });
  const body = { $: rule({ match: 'type' }), '$.status': rule({ match: 'regex', regex: 'NEW|PAID' }) };
  const interactions = Array.from({ length: count }, (_item, index) => ({
    description: `order ${index}`,
    request: { method: 'GET', path: `/orders/${index}` },
    response: {
      status: 200,
      headers: { 'Content-Type': 'application/json' },
      body: orderAt('/'),
      matchingRules: { body },
    },
  }));
  const metadata = { pactSpecification: { version: '3.0.0' } };
  return { consumer: { name: 'web' }, provider: { name: 'shop' }, interactions, metadata };
}

async function measure([module, call], cwd, file, url) {
  const script = `const [, module, file, url] = process.argv, it = require(module);
    ${call}.then(() => { const { user, system } = process.cpuUsage(); console.error('CPU', user + system); });`;
  const started = performance.now();
  const child = spawn(process.execPath, ['-e', script, module, file, url], {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const [log, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  if (code !== 0) throw new Error(`${module} exited with ${code}: ${log}`);
  return { ms: Math.round(performance.now() - started), 'CPU ms': Math.round(/CPU (\d+)/.exec(log)[1] / 1000) };
}

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'readset-bench-'));
  const server = createServer(({ url }, response) =>
    response.setHeader('content-type', 'application/json').end(JSON.stringify(orderAt(url))),
  ).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    const rows = [];
    for (const count of [10, 100, 1000]) {
      const file = join(folder, `${count}.json`);
      writeFileSync(file, JSON.stringify(pactWith(count)));
      const figures = {};
      for (const [name, script] of Object.entries(SCRIPTS)) {
        figures[name] = await measure(script, folder, file, `http://127.0.0.1:${server.address().port}`);
      }
      for (const unit of ['ms', 'CPU ms']) {
        const [readset, peer, floor] = [figures.readset[unit], figures.pact[unit], figures.floor[unit]];
        rows.push({
          job: 'replay over HTTP',
          size: `${count} interactions`,
          unit,
          readset,
          peer,
          peerName: 'Pact JS',
          floor,
        });
      }
    }
    return rows;
  } finally {
    server.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
