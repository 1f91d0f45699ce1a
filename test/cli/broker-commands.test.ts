import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { checkoutProject, orderPact } from '../testing/order-projects';
import { READSET_BIN, runNode, runReadset } from '../testing/run-readset';
import { type SpawnedBroker, spawnBroker } from '../testing/spawn-broker';
import { tempProject } from '../testing/temp-project';

const checkout = checkoutProject();
const billing = tempProject({ 'contracts/billing.json': orderPact('billing') });
const data = tempProject();
let broker: SpawnedBroker;

const readset = (command: string, { dir } = billing) => broker.readset(command, { cwd: dir });
const codeOf = async (command: string, project = billing) => (await readset(command, project)).code;

beforeAll(async () => {
  broker = await spawnBroker({ db: data.path('first.db') });
  await readset('publish --version 1 --branch main', checkout);
  await readset('record-deployment checkout@1 --to production --at 2020-01-01');
});

test('a producer with no known consumers is unknown until --allow-empty', async () => {
  expect(await codeOf('can-i-drop checkout id')).toBe(3);
  expect(await codeOf('can-i-drop checkout id --allow-empty')).toBe(0);
  expect(await codeOf('verify --version 2', checkout)).toBe(3);
  expect(await codeOf('verify --version 2 --allow-empty', checkout)).toBe(0);
});

test("publish takes the name from the contracts and the version from the CI's commit, and is a no-op again", async () => {
  const env = { GITHUB_ACTIONS: 'true', GITHUB_SHA: 'abc123', GITHUB_REF: 'refs/heads/main', GITHUB_REF_NAME: 'main' };
  const inCi = (command: string) => broker.readset(command, { cwd: billing.dir, env });
  const receipt = { application: 'billing', version: 'abc123', branch: 'main', changed: true };
  expect((await inCi('publish --json')).json).toMatchObject(receipt);
  expect((await inCi('publish --json')).json).toMatchObject({ changed: false });
  expect(await inCi('record-deployment billing --to production')).toMatchObject({ code: 0 });
});

test('an answer ends with the page that explains it', async () => {
  const lastWord = async (command: string) => (await readset(command)).stdout.trim().split(' ').at(-1);
  expect(await lastWord('can-i-deploy billing@abc123 --to production')).toBe(
    `${broker.url}/ui/applications/billing?version=abc123&environment=production`,
  );
  expect(await lastWord('fields checkout')).toBe(`${broker.url}/ui/producers/checkout/fields`);
});

test('a version that lost its contracts is unknown, unless its publisher said so', async () => {
  const empty = tempProject();
  expect(await codeOf('publish --version 2', empty)).toBe(2);
  expect(await codeOf('publish --version 2 --application billing', empty)).toBe(0);
  expect(await codeOf('can-i-deploy billing@2 --to production')).toBe(3);
  expect(await codeOf('publish --version 3 --no-contracts')).toBe(2);
  expect(await codeOf('publish --version 3 --application billing --no-contracts', empty)).toBe(0);
  expect(await codeOf('can-i-deploy billing@3 --to production')).toBe(0);
});

test("the head of the CI's default branch is protected before it is deployed", async () => {
  const own = await spawnBroker();
  const env = { CI_COMMIT_SHA: 'a1', CI_COMMIT_BRANCH: 'trunk', CI_DEFAULT_BRANCH: 'trunk' };
  await own.readset('publish --version 1 --branch main', { cwd: checkout.dir });
  await own.readset('publish', { cwd: billing.dir, env });
  expect(await own.readset('can-i-drop checkout id --allow-empty')).toMatchObject({ code: 1 });
});

test('an empty shard is not told to say that the version consumes nothing', async () => {
  const { stderr } = await readset('publish --version 2 --shard 2/2', tempProject());
  expect(stderr).toMatch(/add --application/);
});

test('a folder with several consumers needs --application', async () => {
  const shared = tempProject({ 'contracts/a.json': orderPact('email'), 'contracts/b.json': orderPact('audit') });
  expect(await codeOf('publish --version 1', shared)).toBe(2);
  const { json } = await readset('publish --version 1 --application email --json', shared);
  expect(json).toMatchObject({ application: 'email', contracts: [{ producer: 'checkout', interactions: 1 }] });
});

test("publish never passes over a named folder of another application's contracts", async () => {
  expect(await codeOf(`publish --version 2 --contracts ${billing.path('contracts')}`, checkout)).toBe(2);
});

test("a suite that kept Pact's folder has its contracts published, and Pact's own files are left to Pact", async () => {
  const project = tempProject({
    'package.json': {},
    'readset.yaml': 'producer: web',
    'pacts/web.json': orderPact('web'),
  });
  expect((await readset('publish --version 1 --json', project)).json.contracts).toEqual([]);
  const suite = `new (require('readset').Contract)({ consumer: 'web', provider: 'post', dir: 'pacts' })
    .expectsToReceive('a letter').on('post').withContent({ to: 'ann' }).executeTest((letter) => letter.to);`;
  project.write({ 'suite.js': suite });
  await runNode(['suite.js'], { cwd: project.dir });
  expect((await readset('publish --version 2 --json', project)).json.contracts).toHaveLength(2);
});

test('readset.yml is read too', async () => {
  const project = tempProject({ 'readset.yml': 'producer: post\ntopics: { letters: }' });
  expect((await readset('publish --version 1', project)).stdout).toMatch(/post@1[^]*letters/);
});

test('--broker and --json may come before the command', async () => {
  expect((await runReadset(`--broker ${broker.url} --json fields checkout`)).json.producer).toBe('checkout');
});

test('--wait asks again until the last shard arrives, and gives up when the time is over', async () => {
  await readset('publish --version 4 --shard 1/2');
  expect(await codeOf('can-i-deploy billing@4 --to production --wait 100ms')).toBe(3);
  const waiting = codeOf('can-i-deploy billing@4 --to production --wait 1m');
  await pause(300);
  await readset('publish --version 4 --shard 2/2');
  expect(await waiting).toBe(0);
});

test('releases, instances, claims and purges reach the broker', async () => {
  async function liveAfter(...commands: string[]) {
    for (const command of commands) expect(await readset(`${command} --to staging`)).toMatchObject({ code: 0 });
    const { live } = (await (await fetch(`${broker.url}/api/environments/staging`)).json()) as any;
    return live.map(({ kind, application, instance }) => [kind, application, instance].join(' ').trim()).sort();
  }
  await readset('create-environment staging');
  expect(await liveAfter('record-deployment checkout@1 --instance eu', 'record-release email@1')).toEqual([
    'deployment checkout eu',
    'release email',
  ]);
  expect(await liveAfter('record-support-ended email@1', 'can-i-deploy billing@4 --claim')).toEqual([
    'claim billing',
    'deployment checkout eu',
  ]);
  const endings = ['record-undeployment billing', 'record-undeployment checkout --instance eu', 'record-purge orders'];
  expect(await liveAfter(...endings)).toEqual([]);
});

test.each([
  ['can-i-deploy billing@4 --to production', billing, /dist.(schema|rules|verifier|broker)\.js|yaml/],
  ['publish --version 9', billing, /dist.(schema|rules|verifier|broker)\.js|yaml/],
  ['publish --version 9', checkout, /dist.(rules|broker)\.js/],
  ['verify --version 9', checkout, /dist.(rules|broker)\.js/],
])('%s loads only what it needs', async (command, { dir }, needless) => {
  data.write({ 'list.js': 'process.on("exit", () => console.error(Object.keys(require.cache).join("\\n")))' });
  const question = [...command.split(' '), '--broker', broker.url];
  const { code, stderr } = await runNode(['-r', data.path('list.js'), READSET_BIN, ...question], { cwd: dir });
  expect(code).toBe(0);
  expect(stderr).toMatch(/client\.js/);
  expect(stderr).not.toMatch(needless);
  expect(stderr).not.toMatch(/(node_modules|libraries).(express|avsc|ajv)\b/);
});

test('a backup restores to the same answers, and pruning keeps what is live', async () => {
  const maintain = (command: string) => runReadset(`${command} --json`, { cwd: data.dir });
  const { rows } = (await maintain('export backup.jsonl --db first.db')).json;
  expect((await maintain('import backup.jsonl --db second.db')).json).toEqual({ rows });
  expect((await maintain('prune --db second.db --older-than 0')).json.versions).toBeGreaterThan(0);

  const restored = await spawnBroker({ db: data.path('second.db') });
  const { json } = await restored.readset('can-i-drop checkout id --json');
  expect(json.findings).toContainEqual(expect.objectContaining({ consumer: 'billing', blocking: true }));
});

test('an export replaces an earlier export, and no other file', async () => {
  const exportTo = (file: string) => runReadset(`export ${file} --db first.db`, { cwd: data.dir });
  data.write({ 'notes.txt': 'mine', 'nightly.jsonl': '' });
  expect((await exportTo('nightly.jsonl')).code).toBe(0);
  expect((await exportTo('nightly.jsonl')).code).toBe(0);
  for (const file of ['first.db', 'notes.txt']) {
    const before = readFileSync(data.path(file));
    expect(await exportTo(file)).toMatchObject({ code: 2, stderr: expect.stringContaining(file) });
    expect(readFileSync(data.path(file)).equals(before)).toBe(true);
  }
});
