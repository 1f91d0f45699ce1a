// Consumer test suites as whole processes, beside Pact JS, by the clock and in CPU time.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { resolve } = createRequire(join(root, 'test/package.json'));
const pact = resolve('@pact-foundation/pact');
const JEST = [resolve('jest/bin/jest'), '--runInBand', '--config', '{"transform":{}}'];
const env = { ...process.env, PACT_DO_NOT_TRACK: 'true', SCARF_ANALYTICS: 'false' };

const CONSUMER = `
exports.invoice = (order) => [order.id, order.amount, order.customer.email, order.items.map((item) => item.sku)];
exports.fetchOrder = async (url) => (await fetch(url)).json();`;

const request = `.uponReceiving('order ' + index).withRequest({ method: 'GET', path: '/orders/' + index })
  .willRespondWith({ status: 200, body: order })`;

const TESTS = {
  http: {
    readset: `new library.Contract(names)${request}.executeTest(async ({ url }) => invoice(await fetchOrder(url + '/orders/' + index)))`,
    pact: `new library.PactV3(names)${request}.executeTest(async ({ url }) => invoice(await fetchOrder(url + '/orders/' + index)))`,
    floor: `invoice(await fetchOrder((await served) + '/orders/' + index))`,
  },
  message: {
    readset: `new library.Contract(names).expectsToReceive('order ' + index).on('orders').withContent(order).executeTest(invoice)`,
    pact: `new library.MessageConsumerPact(names).expectsToReceive('order ' + index).withContent(order).verify(library.synchronousBodyHandler(invoice))`,
    floor: 'invoice(JSON.parse(body))',
  },
  // The test reads a body that the client returned, so the whole project is searched.
  returned: {
    readset: `new library.Contract(names)${request}.executeTest(async ({ url }) => (await fetchOrder(url + '/orders/' + index)).id)`,
  },
};

const ORDER = `like({ id: 'o-1', amount: 25, currency: 'VND', note: 'a', customer: { email: 'a@b.c', name: 'An' }, items: eachLike({ sku: 'a', qty: 1 }) })`;

const using = (library) => `
const library = require(${JSON.stringify(library)});
const { like, eachLike } = library.MatchersV3;
const order = ${ORDER};`;

/** The same code and requests with no contract: one server for all, and nothing written. */
const BARE = `
const [like, eachLike] = [(value) => value, (item) => [item]];
const body = JSON.stringify(${ORDER});
const listen = (done) => {
  const server = require('node:http').createServer((_request, response) => response.end(body));
  server.on('connection', (socket) => socket.unref());
  server.unref().listen(0, '127.0.0.1', () => done('http://127.0.0.1:' + server.address().port));
};
let url;
const served = { then: (done) => (url ??= new Promise(listen)).then(done) };`;

const suite = (head, test, count, contracts, inJest) => `${head}
const { fetchOrder, invoice } = require('./src/consumer');
async function check(index) {
  const names = { consumer: 'billing', provider: 'shop-' + (index % ${contracts}), dir: 'contracts', logLevel: 'error' };
  await ${test};
}
${
  inJest
    ? `for (let index = 0; index < ${count}; index++) test('order ' + index, () => check(index));`
    : `(async () => { for (let index = 0; index < ${count}; index++) await check(index); })();`
}`;

/** Pact rewrites a contract after each test, so its time grows with the square of a contract's size. */
const SIZES = [
  { count: 10, contracts: 1 },
  { count: 100, contracts: 1 },
  { count: 1000, contracts: 100 },
  { count: 1000, contracts: 1 },
  { count: 10_000, contracts: 1, alone: true },
  { count: 10, contracts: 1, inJest: true },
  { count: 100, contracts: 1, inJest: true },
  { count: 1000, contracts: 100, inJest: true },
];

const REPORT = `process.on('exit', () => { const { user, system } = process.cpuUsage(); require('node:fs').writeFileSync('cpu', String((user + system) / 1e6)); });`;

function moduleOf(index) {
  const lines = Array.from({ length: 20 }, (_, at) => [
    `export function step${at}(input: Input${index}, limit: number): number {`,
    `  if (input.field${(index * 20 + at) % 3000} > limit) return helper(input.parts, limit);`,
    '  const { width, height } = input.size;',
    '  return width * height;',
    '}',
  ]);
  return lines.flat().join('\n');
}

const UNITS = ['s', 'CPU s'];

function rowsOf(job, size, { readset, peer, floor }, units) {
  return units.map((unit) => ({
    job,
    size,
    unit,
    readset: readset[unit],
    peer: peer?.[unit],
    peerName: 'Pact JS',
    floor: floor[unit],
  }));
}

export async function run() {
  const cwd = mkdtempSync(join(tmpdir(), 'readset-bench-'));
  const runOnce = (script, inJest) => {
    rmSync(join(cwd, 'contracts'), { recursive: true, force: true });
    writeFileSync(join(cwd, 'suite.test.js'), script);
    const args = ['--require', './report.js', ...(inJest ? JEST : ['suite.test.js'])];
    const started = performance.now();
    execFileSync(process.execPath, args, { cwd, env, stdio: 'ignore' });
    return { s: (performance.now() - started) / 1000, 'CPU s': Number(readFileSync(join(cwd, 'cpu'), 'utf8')) };
  };
  /** The best of up to five runs, or of as many as fit in a few seconds. */
  const bestOf = (script, inJest) => {
    const runs = [];
    while (runs.length < 5 && runs.reduce((sum, { s }) => sum + s, 0) < 5) runs.push(runOnce(script, inJest));
    return Object.fromEntries(UNITS.map((unit) => [unit, Math.min(...runs.map((times) => times[unit]))]));
  };

  try {
    for (const folder of ['src', 'node_modules']) mkdirSync(join(cwd, folder));
    symlinkSync(root, join(cwd, 'node_modules/readset'), 'junction');
    writeFileSync(join(cwd, 'package.json'), '{}');
    writeFileSync(join(cwd, 'report.js'), REPORT);
    writeFileSync(join(cwd, 'src/consumer.js'), CONSUMER);

    const [readset, peer, floor] = ["require('readset')", `require(${JSON.stringify(pact)})`, ''].map((script) =>
      bestOf(script),
    );
    const rows = rowsOf('load the library, with Node', '', { readset, peer, floor }, ['s']);
    for (const kind of ['http', 'message']) {
      for (const { count, contracts, inJest, alone } of SIZES) {
        const timeOf = (head, test) => bestOf(suite(head, test, count, contracts, inJest), inJest);
        const times = {
          readset: timeOf(using('readset'), TESTS[kind].readset),
          peer: alone ? undefined : timeOf(using(pact), TESTS[kind].pact),
          floor: timeOf(BARE, TESTS[kind].floor),
        };
        const job = `${kind === 'http' ? 'HTTP' : 'message'} consumer tests${inJest ? ', in Jest' : ''}`;
        const size = `${count.toLocaleString('en')} in ${contracts} contract${contracts > 1 ? 's' : ''}`;
        rows.push(...rowsOf(job, size, times, inJest || alone ? ['s'] : UNITS));
      }
    }

    const returned = suite(using('readset'), TESTS.returned.readset, 1, 1);
    const small = bestOf(returned).s;
    for (let index = 0; index < 1000; index++) writeFileSync(join(cwd, `src/module-${index}.ts`), moduleOf(index));
    const scan = { size: '100,000 lines', unit: 's' };
    rows.push({ job: 'source scan, first', ...scan, readset: runOnce(returned).s - small });
    rows.push({ job: 'source scan, cached', ...scan, readset: bestOf(returned).s - small });
    return rows;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
