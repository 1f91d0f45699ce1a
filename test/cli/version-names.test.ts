import { checkoutProject, orderPact } from '../testing/order-projects';
import { type SpawnedBroker, spawnBroker } from '../testing/spawn-broker';
import { tempProject } from '../testing/temp-project';

const COMMIT = 'c0ffee1234'.repeat(4);
const checkout = checkoutProject();
const billing = tempProject({ 'contracts/billing.json': orderPact('billing') });
let broker: SpawnedBroker;

const readset = (command: string, { dir } = billing) => broker.readset(`${command} --json`, { cwd: dir });
const recorded = async (command: string) => (await readset(`${command} --to test`)).json.version;

beforeAll(async () => {
  broker = await spawnBroker();
  await readset('publish --version 1 --branch main', checkout);
  await readset(`publish --version ${COMMIT} --branch main`);
});

test('a commit can be named as the reports print it', async () => {
  const { stdout } = await broker.readset(`publish --version ${COMMIT} --branch main`, { cwd: billing.dir });
  const [printed] = /billing@\w+/.exec(stdout)!;
  const checked = [{ consumerVersion: COMMIT }];
  expect((await readset(`can-i-deploy ${printed} --to test`)).json).toMatchObject({ verdict: 'yes', checked });
  expect((await readset(`verify --version 1 --consumer ${printed}`, checkout)).json).toMatchObject({ checked });
  expect(await recorded(`record-deployment ${printed}`)).toBe(COMMIT);
  expect(await recorded(`record-undeployment ${printed}`)).toBe(COMMIT);
});

test('the start of two commits names neither, and a version of that very name wins', async () => {
  await readset(`publish --version ${'c0ffee1999'.repeat(4)}`);
  expect(await readset('record-release billing@c0ffee1 --to test')).toMatchObject({ code: 2 });
  await readset('publish --version c0ffee12');
  expect(await recorded('record-release billing@c0ffee12')).toBe('c0ffee12');
});

test('--version names a version as @ does, and must agree with it', async () => {
  expect(await readset('can-i-deploy checkout --version 1 --to test')).toMatchObject({ code: 0 });
  expect(await recorded('record-deployment checkout --version 1')).toBe('1');
  expect(await readset('can-i-deploy checkout@1 --version 2 --to test')).toMatchObject({ code: 2 });
});
