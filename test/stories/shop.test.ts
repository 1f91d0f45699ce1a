import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openStory, type Story } from '../testing/open-story';

let stage: Story['stage'];
let ask: Story['ask'];
let inDays: Story['inDays'];

beforeAll(async () => {
  ({ stage, ask, inDays } = await openStory('shop'));
  await stage.beginWith('checkout@1', 'billing@1', 'inventory@1', 'email@1', 'analytics@1', 'storefront@1');
});

afterAll(() => stage.close());

/** Runs `work` while files of checkout@1 lack the lines that match. */
async function without<T>(lines: Record<string, RegExp>, work: () => Promise<T>) {
  const originals = Object.entries(lines).map(([file, pattern]) => {
    const path = join(stage.copy.folderOf('checkout@1'), file);
    const text = readFileSync(path, 'utf8');
    expect(text).toMatch(pattern);
    writeFileSync(path, text.replace(pattern, ''));
    return { path, text };
  });
  try {
    return await work();
  } finally {
    for (const { path, text } of originals) writeFileSync(path, text);
  }
}

const verify = (flags = '') => ask(`verify --version next${flags}`, 'checkout@1');

test('fields shows what nobody reads, though an example has it', async () => {
  const { fields } = await ask('fields checkout');
  const unread = fields.filter((row) => row.unread).map((row) => `${row.channel} ${row.field}`);
  expect(unread.sort()).toEqual(['GET /orders/{id} giftWrap', 'GET /orders/{id} id', 'orders.order-placed giftWrap']);
});

test('an unread field can be deleted', async () => {
  expect(await ask('can-i-drop checkout giftWrap --channel orders.order-placed')).toMatchObject({ verdict: 'yes' });
  expect(await without({ 'schemas/order-placed.avsc': /.*giftWrap.*\n/ }, verify)).toMatchObject({ verdict: 'yes' });
});

describe.each([
  { field: 'status', verdict: 'no' },
  { field: 'giftWrap', verdict: 'yes' },
])('deleting $field from the response gets a $verdict', ({ field, verdict }) => {
  test('by OpenAPI alone', async () => {
    const answer = await without({ 'openapi.yaml': new RegExp(`, ${field}| +${field}: .*\n`, 'g') }, verify);
    const blocking = [{ consumer: 'storefront', field, location: 'src/orders-client.ts:14' }];
    expect(answer).toMatchObject({ verdict, blocking: verdict === 'no' ? blocking : [] });
  });

  test('by replay alone', async () => {
    const lines = { 'readset.yaml': /openapi:.*/, 'src/orders-api.js': new RegExp(`${field}: order.${field},?`) };
    const answer = await without(lines, async () => {
      const url = await stage.serve('checkout@1');
      return verify(` --base-url ${url} --state-url ${url}/_state`);
    });
    expect(answer).toMatchObject({ verdict, blocking: verdict === 'no' ? [{ consumer: 'storefront', field }] : [] });
  });
});

test('widening amount suits a registry, but is refused while email is on the old schema', async () => {
  await stage.publish('checkout@2', 'billing@2', 'email@2');
  await stage.deploy('billing@2');

  const check = await ask('check schemas/order-placed.avsc --against ../checkout@1', 'checkout@2');
  expect(check).toMatchObject({ verdict: 'yes' });
  expect(await ask('can-i-deploy checkout@2 --to production')).toMatchObject({
    verdict: 'no',
    blocking: [{ severity: 'break', consumer: 'email', field: 'amount', location: 'src/confirmation.ts:14' }],
  });
});

test('the plan puts email first', async () => {
  const { steps } = await ask('plan checkout@2 email@2 --to production');
  expect(steps).toEqual([
    { application: 'email', version: '2' },
    { application: 'checkout', version: '2' },
  ]);
  await stage.deploy('email@2', 'checkout@2');
});

test('a billing that reads only amountMinor waits for checkout, and then for the older records to expire', async () => {
  await stage.publish('checkout@3', 'billing@3');
  const tooEarly = await ask('can-i-deploy billing@3 --to production');
  expect([tooEarly.verdict, tooEarly.safeAfter]).toEqual(['no', undefined]);

  await stage.deploy('checkout@3');
  const waiting = await ask('can-i-deploy billing@3 --to production');
  expect(waiting).toMatchObject({ verdict: 'no', safeAfter: inDays(7) });
  expect(waiting.blocking[0]).toMatchObject({ field: 'amountMinor', location: 'src/invoice.ts:13' });
});

test('amount is held by its readers, then by a reader schema, then by the grace period, and then can go', async () => {
  const drop = () => ask('can-i-drop checkout amount');
  expect(await drop()).toMatchObject({
    verdict: 'no',
    blocking: expect.arrayContaining([
      expect.objectContaining({ consumer: 'billing', location: 'src/invoice.ts:13' }),
      expect.objectContaining({ consumer: 'email', location: 'src/confirmation.ts:14' }),
    ]),
  });

  stage.passDays(7);
  await stage.publish('email@3');
  await stage.deploy('billing@3', 'email@3');
  const demanded = await drop();
  expect([demanded.verdict, demanded.safeAfter]).toEqual(['no', undefined]);
  expect(demanded.blocking.filter((finding) => !finding.until)).toMatchObject([{ consumer: 'email' }]);

  stage.passDays(2);
  await stage.publish('email@4');
  await stage.deploy('email@4');
  expect(await drop()).toMatchObject({ verdict: 'no', safeAfter: inDays(7) });
  expect(await ask('verify --version 4', 'checkout@4')).toMatchObject({ verdict: 'no', safeAfter: inDays(7) });

  stage.passDays(7);
  expect(await drop()).toMatchObject({ verdict: 'yes' });
  expect(await ask('verify --version 4', 'checkout@4')).toMatchObject({ verdict: 'yes' });
  await stage.publish('checkout@4');
  await stage.deploy('checkout@4');
});

test.each(['', ' --contracts ../billing@3/contracts'])(
  "deleting a defaulted field passes FULL_TRANSITIVE, but verify%s names billing's line",
  async (flags) => {
    const check = 'check schemas/order-placed.avsc --against ../checkout@4 --mode FULL_TRANSITIVE';
    expect(await ask(check, 'checkout@5')).toMatchObject({ verdict: 'yes' });
    expect(await ask(`verify --version 5${flags}`, 'checkout@5')).toMatchObject({
      verdict: 'no',
      blocking: [{ rule: 'field-missing', consumer: 'billing', field: 'discount', location: 'src/invoice.ts:13' }],
    });
  },
);
