// Consumer test suites as whole processes, beside Pact JS, by the clock and in CPU time.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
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

/** Real code, for the search to go through: its cost comes from how functions call each other, more than from its lines. */
const LIBRARIES = ['kafkajs/src', 'undici/lib', 'axios/lib', 'zod/src/v4/core'];
const RESOURCES = ['orders', 'users', 'carts', 'invoices'];
const PARTS = ['summary', 'owner', 'history'];
const STATUSES = [200, 404];

/** It returns each body, so the whole project is searched. */
const clientOf = (resource) =>
  PARTS.map(
    (part) => `exports.${part}Of${resource} = async (url) => {
  const response = await fetch(url + '/${resource}/1/${part}');
  return response.ok ? response.json() : undefined;
};`,
  ).join('\n');

/** No test runs it. It passes the body to a function whose name the libraries use too, which leads far into them. */
const pageOf = (resource) => `const { summaryOf${resource} } = require('./${resource}');
exports.render = async (url) => parse((await summaryOf${resource}(url)).customer);`;

const testOf = (resource, part, status) => `test('${part} ${status}', () =>
  new library.Contract({ consumer: 'web', provider: '${resource}' })
    .uponReceiving('${part} ${status}')
    .withRequest({ method: 'GET', path: '/${resource}/1/${part}' })
    .willRespondWith({ status: ${status}${status === 200 ? ', body: order' : ''} })
    .executeTest(async ({ url }) => (await client.${part}Of${resource}(url))?.id));`;

const testFileOf = (resource) => `${using('readset')}
const test = globalThis.test ?? require('node:test');
const client = require('../src/${resource}');
${PARTS.flatMap((part) => STATUSES.map((status) => testOf(resource, part, status))).join('\n')}`;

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

const total = (runs, unit) => runs.reduce((sum, times) => sum + times[unit], 0);

/** The best of up to five runs, or of as many as fit in a few seconds. */
function bestOfRuns(runOnce) {
  const runs = [];
  while (runs.length < 5 && total(runs, 's') < 5) runs.push(runOnce());
  return Object.fromEntries(UNITS.map((unit) => [unit, Math.min(...runs.map((times) => times[unit]))]));
}

function timed(cwd, args) {
  const started = performance.now();
  execFileSync(process.execPath, ['--require', './report.js', ...args], { cwd, env, stdio: 'ignore' });
  return { s: (performance.now() - started) / 1000, 'CPU s': Number(readFileSync(join(cwd, 'cpu'), 'utf8')) };
}

/** A suite in a large project. Its floor is the same suite with only its own code to search. */
function searchRows(cwd) {
  mkdirSync(join(cwd, 'test'));
  for (const resource of RESOURCES) {
    writeFileSync(join(cwd, `src/${resource}.js`), clientOf(resource));
    writeFileSync(join(cwd, `src/${resource}-page.js`), pageOf(resource));
    writeFileSync(join(cwd, `test/${resource}.test.js`), testFileOf(resource));
  }
  const files = RESOURCES.map((resource) => `test/${resource}.test.js`);
  const runners = [
    { name: 'a process for each file', processes: files.map((file) => [file]) },
    { name: 'in Jest', processes: [[...JEST, '--testTimeout=60000', '--runTestsByPath', ...files]] },
  ];
  const runOnce = ({ processes }) => {
    const runs = processes.map((args) => timed(cwd, args));
    return Object.fromEntries(UNITS.map((unit) => [unit, total(runs, unit)]));
  };
  const floors = runners.map((runner) => bestOfRuns(() => runOnce(runner)));

  for (const folder of LIBRARIES)
    cpSync(join(root, 'test/node_modules', folder), join(cwd, 'src', folder), { recursive: true });
  const size = `${files.length} files of ${PARTS.length * STATUSES.length} tests, about 75,000 lines`;
  return runners.flatMap((runner, at) => {
    rmSync(join(cwd, 'node_modules/.cache'), { recursive: true, force: true });
    const runs = { first: runOnce(runner), cached: bestOfRuns(() => runOnce(runner)) };
    return Object.entries(runs).flatMap(([state, readset]) =>
      rowsOf(`whole project searched, ${runner.name}, ${state}`, size, { readset, floor: floors[at] }, UNITS),
    );
  });
}

export async function run() {
  const cwd = mkdtempSync(join(tmpdir(), 'readset-bench-'));
  const bestOf = (script, inJest) =>
    bestOfRuns(() => {
      rmSync(join(cwd, 'contracts'), { recursive: true, force: true });
      writeFileSync(join(cwd, 'suite.test.js'), script);
      return timed(cwd, inJest ? JEST : ['suite.test.js']);
    });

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
    return [...rows, ...searchRows(cwd)];
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
