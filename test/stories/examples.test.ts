import { cpSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runNode, runReadset } from '../testing/run-readset';
import { tempProject } from '../testing/temp-project';

const ROOT = join(__dirname, '../..');
const JEST = join(ROOT, 'test/node_modules/jest/bin/jest.js');

const CONSUMERS = {
  shop: ['analytics', 'billing', 'email', 'inventory', 'storefront'],
  payments: ['fraud', 'ledger', 'ledger-proto', 'receipts'],
};
const PRODUCERS = { shop: ['checkout'], payments: ['payments', 'payments-proto'] };

const jestIn = (cwd: string, ...args: string[]) =>
  runNode([JEST, '--runInBand', ...args], { cwd, env: { NODE_PATH: join(ROOT, 'node_modules') } });

describe.each(['shop', 'payments'] as const)('%s', (example) => {
  const copy = tempProject();
  const filter = (path: string) => !['node_modules', 'contracts'].includes(basename(path));
  beforeAll(() => cpSync(join(ROOT, 'examples', example), copy.dir, { recursive: true, filter }));

  test("the consumers' Jest tests pass and write their contracts", async () => {
    // One run of Jest for all of them saves a second on each.
    expect(await jestIn(copy.dir, '--projects', ...CONSUMERS[example])).toMatchObject({ code: 0 });
    for (const consumer of CONSUMERS[example]) expect(readdirSync(copy.path(`${consumer}/contracts`))).not.toEqual([]);
  });

  test.each(PRODUCERS[example])("%s's Jest tests pass", async (producer) => {
    expect(await jestIn(copy.path(producer))).toMatchObject({ code: 0 });
  });
});

test('the examples type-check against the published types', async () => {
  const tsc = await runNode([join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', join(ROOT, 'examples')]);
  expect(tsc).toMatchObject({ code: 0, stdout: '' });
});

test('the demo plays to its end, and exits when it has no terminal', async () => {
  const { dir } = tempProject();
  const demo = await runReadset('demo', { cwd: dir, env: { TMPDIR: dir } });
  expect(demo).toMatchObject({ code: 0, stderr: '' });
  expect(demo.stdout).toContain('src/invoice.ts:13');
  expect(readdirSync(dir)).toEqual([]);
});
