// Consumer test suites as whole processes, beside Pact JS, in CPU seconds.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const pact = createRequire(join(root, 'test/package.json')).resolve('@pact-foundation/pact');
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
  },
  message: {
    readset: `new library.Contract(names).expectsToReceive('order ' + index).on('orders').withContent(order).executeTest(invoice)`,
    pact: `new library.MessageConsumerPact(names).expectsToReceive('order ' + index).withContent(order).verify(library.synchronousBodyHandler(invoice))`,
  },
  // The test reads a body that the client returned, so the whole project is searched.
  returned: {
    readset: `new library.Contract(names)${request}.executeTest(async ({ url }) => (await fetchOrder(url + '/orders/' + index)).id)`,
  },
};

const suite = (library, test, count, contracts) => `
const library = require(${JSON.stringify(library)});
const { fetchOrder, invoice } = require('./src/consumer');
const { like, eachLike } = library.MatchersV3;
const order = like({ id: 'o-1', amount: 25, currency: 'VND', note: 'a', customer: { email: 'a@b.c', name: 'An' }, items: eachLike({ sku: 'a', qty: 1 }) });
(async () => {
  for (let index = 0; index < ${count}; index++) {
    const names = { consumer: 'billing', provider: 'shop-' + (index % ${contracts}), dir: 'contracts', logLevel: 'error' };
    await ${test};
  }
})();`;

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

export async function run() {
  const cwd = mkdtempSync(join(tmpdir(), 'readset-bench-'));
  const cpuOf = (script) => {
    rmSync(join(cwd, 'contracts'), { recursive: true, force: true });
    writeFileSync(join(cwd, 'suite.test.js'), REPORT + script);
    execFileSync(process.execPath, ['suite.test.js'], { cwd, env, stdio: 'ignore' });
    return Number(readFileSync(join(cwd, 'cpu'), 'utf8'));
  };
  const bestOf = (script) => Math.min(cpuOf(script), cpuOf(script), cpuOf(script));

  try {
    for (const folder of ['src', 'node_modules']) mkdirSync(join(cwd, folder));
    symlinkSync(root, join(cwd, 'node_modules/readset'), 'junction');
    writeFileSync(join(cwd, 'package.json'), '{}');
    writeFileSync(join(cwd, 'src/consumer.js'), CONSUMER);

    const beside = { unit: 'CPU s', peerName: 'Pact JS' };
    const floor = bestOf('');
    const rows = [
      {
        job: 'load the library',
        size: '',
        ...beside,
        readset: bestOf("require('readset')"),
        peer: bestOf(`require(${JSON.stringify(pact)})`),
        floor,
      },
    ];
    for (const kind of ['http', 'message']) {
      for (const [count, contracts] of [
        [10, 1],
        [1000, 100],
        [1000, 1],
      ]) {
        rows.push({
          job: `${kind === 'http' ? 'HTTP' : 'message'} consumer tests`,
          size: `${count} in ${contracts} contract${contracts > 1 ? 's' : ''}`,
          ...beside,
          readset: bestOf(suite('readset', TESTS[kind].readset, count, contracts)),
          peer: (count > 10 ? cpuOf : bestOf)(suite(pact, TESTS[kind].pact, count, contracts)),
          floor,
        });
      }
    }

    const returned = suite('readset', TESTS.returned.readset, 1, 1);
    const small = bestOf(returned);
    for (let index = 0; index < 1000; index++) writeFileSync(join(cwd, `src/module-${index}.ts`), moduleOf(index));
    const scan = { size: '100,000 lines', unit: 'CPU s' };
    rows.push({ job: 'source scan, first', ...scan, readset: cpuOf(returned) - small });
    rows.push({ job: 'source scan, cached', ...scan, readset: bestOf(returned) - small });
    return rows;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
