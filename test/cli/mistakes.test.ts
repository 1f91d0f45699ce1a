import { checkoutProject, orderPact } from '../testing/order-projects';
import { READSET_BIN, type Run, runNode, runReadset } from '../testing/run-readset';
import { type SpawnedBroker, spawnBroker } from '../testing/spawn-broker';

const project = checkoutProject();
const cwd = project.dir;
let broker: SpawnedBroker;

beforeAll(async () => {
  project.write({ 'broken.avsc': '{ "type": ', 'broken.yaml': 'producer: [', 'pacts/a.json': orderPact('billing') });
  project.write({ 'billing/package.json': {} });
  broker = await spawnBroker();
  await broker.readset('publish --version 1', { cwd });
});

function expectOneMessage(run: Run, mention: string) {
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining(mention) });
  expect(run.stderr.match(/^error: /gm)).toHaveLength(1);
  expect(run.stderr).not.toMatch(/^\s+at .+:\d+/m);
  expect(run.json).toMatchObject({ verdict: 'error', findings: [], error: { message: expect.any(String) } });
}

test.each([
  ['can-i-deplyo checkout@1 --to production', 'can-i-deploy'],
  ['can-i-deploy checkout@1', '--to'],
  ['can-i-deploy chekout@1 --to production', 'checkout'],
  ['can-i-deploy checkout@9 --to production', '"9"'],
  ['can-i-deploy checkout@2 --to production', 'readset publish'],
  ['record-deployment chekout@1 --to production', 'readset publish'],
  ['can-i-deploy checkout@1 --to prod', 'Nearest: production'],
  ['can-i-deploy checkout@ --to production', 'checkout@'],
  ['can-i-deploy checkout@1 --to prodution', 'production'],
  ['can-i-deploy checkout@1 --to production --wait soon', '--wait'],
  ['can-i-deploy checkout@1 --to test --to production', 'already given as test'],
  ['publish --version 2 --contracts a --contracts b', 'already given as a'],
  ['can-i-drop checkout idd', 'Nearest: id'],
  ['can-i-drop checkout --channel order', 'orders'],
  ['record-deployment checkout@1 --to production --at 01/02/2027', '--at'],
  ['publish --version 2 --shard 5/4', '--shard'],
  ['publish --version 2 --contracts nowhere', 'nowhere'],
  ['verify --contracts billing', 'billing/contracts'],
  ['verify --config broken.yaml', 'broken.yaml'],
  ['check order.avsc broken.avsc', 'broken.avsc'],
  ['check order.avsc', '--against'],
  ['check order.avsc order.avsc --mode BACKWARDS', 'BACKWARD'],
  ['check order.avsc order.avsc --report junit=order.avsc/report.xml', 'order.avsc'],
  ['import nowhere.jsonl --db :memory:', 'nowhere.jsonl'],
])('%s is exit 2, and mentions %s', async (command, mention) => {
  expectOneMessage(await broker.readset(`${command} --json`, { cwd }), mention);
});

test.each([
  'fields checkout --token=s3cret',
  '--token=s3cret fields checkout',
  'fields checkout --brokr=http://ci:s3cret@127.0.0.1',
])('%s is refused without its value', async (command) => {
  const run = await runReadset(`${command} --json`);
  expectOneMessage(run, 'Unknown option');
  expect(run.stdout + run.stderr).not.toContain('s3cret');
});

test('a command that needs a broker says how to name one', async () => {
  expectOneMessage(await runReadset('fields checkout --json'), 'READSET_BROKER_URL');
});

test('a port that is taken is exit 2', async () => {
  const { port } = new URL(broker.url);
  expectOneMessage(await runReadset(`broker --db :memory: --port ${port} --json`), port);
});

test('a broker stops cleanly, and is then no yes', async () => {
  expect(await broker.stop()).toBe(0);
  expectOneMessage(await broker.readset('can-i-deploy checkout@1 --to production --json'), broker.url);
});

test('no command is exit 2, and help is exit 0', async () => {
  expect(await runReadset([])).toMatchObject({ code: 2, stderr: expect.stringContaining('can-i-deploy') });
  expect(await runReadset('help verify')).toMatchObject({ code: 0, stdout: expect.stringContaining('--base-url') });
});

test.each([
  ['throws', 'setImmediate(() => { throw new TypeError("boom"); })'],
  ['rejects', 'setImmediate(() => Promise.reject(new TypeError("boom")))'],
])('a crash that %s in the background is exit 2, not the 1 of a no', async (_how, crash) => {
  project.write({ 'crash.js': crash });
  const run = await runNode(['-r', './crash.js', READSET_BIN, 'broker', '--port', '0', '--db', ':memory:'], { cwd });
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining('boom') });
});
