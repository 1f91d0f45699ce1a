import { join } from 'node:path';
import { openStory, type Story } from '../testing/open-story';

let stage: Story['stage'];
let ask: Story['ask'];
let inDays: Story['inDays'];

beforeAll(async () => {
  ({ stage, ask, inDays } = await openStory('payments'));
});

afterAll(() => stage.close());

function check(producer: string, file: string, versions: number[]) {
  const files = versions.map((version) => join(stage.copy.folderOf(`${producer}@${version}`), 'schemas', file));
  return ask(`check ${files.join(' ')} --mode FULL_TRANSITIVE`);
}

const fitsInt32 = (amount: unknown) => BigInt.asIntN(32, BigInt(amount as string)) === BigInt(amount as string);

describe('in Avro', () => {
  const checkVersions = (...versions: number[]) => check('payments', 'payment-captured.avsc', versions);

  beforeAll(() => stage.beginWith('payments@1', 'ledger@1', 'receipts@1', 'fraud@1'));

  test('a field with a default passes, and a consumer that marks it optional goes first', async () => {
    expect(await checkVersions(1, 2)).toMatchObject({ verdict: 'yes' });
    await stage.publish('payments@2', 'receipts@2');
    await stage.deploy('receipts@2', 'payments@2');
  });

  test('narrowing the amount is refused, with an amount that does not fit', async () => {
    const answer = await checkVersions(1, 2, 3);
    expect(answer).toMatchObject({ verdict: 'no', blocking: [{ field: 'amount_cents' }, { field: 'amount_cents' }] });
    expect(fitsInt32(answer.blocking[0].witness.amount_cents)).toBe(false);
  });

  test("a consumer built on a field with no default passes its tests, but can't read the retained records", async () => {
    await stage.record('payments@4');
    await stage.publish('payments@4', 'fraud@2');
    await stage.deploy('payments@4');

    const answer = await ask('can-i-deploy fraud@2 --to production');
    expect(answer).toMatchObject({ verdict: 'no', safeAfter: inDays(14) });
    expect(answer.blocking[0]).toMatchObject({ severity: 'break', field: 'merchant_id' });
    stage.passDays(14);
    await stage.deploy('fraud@2');
  });

  test('a change that no mode allows moves to a second topic, and the first goes when its readers have left', async () => {
    const drop = () => ask('can-i-drop payments --channel payments.captured');
    await stage.record('payments@5');
    await stage.publish('payments@5', 'ledger@2');
    await stage.deploy('payments@5', 'ledger@2');
    const held = await drop();
    expect(new Set(held.blocking.map((finding) => finding.consumer))).toEqual(new Set(['ledger', 'receipts', 'fraud']));
    expect(held.safeAfter).toBeUndefined();

    await stage.publish('ledger@3', 'receipts@3', 'fraud@3');
    await stage.deploy('ledger@3', 'receipts@3', 'fraud@3');
    expect(await drop()).toMatchObject({ verdict: 'no', safeAfter: inDays(14) });
    stage.passDays(14);
    expect(await drop()).toMatchObject({ verdict: 'yes' });
  });
});

describe('in Protobuf', () => {
  beforeAll(() => stage.beginWith('payments-proto@1', 'ledger-proto@1'));

  test('a new field passes', async () => {
    expect(await check('payments-proto', 'payment-captured.proto', [1, 2])).toMatchObject({ verdict: 'yes' });
    await stage.publish('payments-proto@2');
    await stage.deploy('payments-proto@2');
  });

  test('the modes allow a narrower amount, but a consumer that narrows its own would truncate', async () => {
    expect(await check('payments-proto', 'payment-captured.proto', [1, 2, 3])).toMatchObject({ verdict: 'yes' });
    await stage.publish('ledger-proto@2');
    const answer = await ask('can-i-deploy ledger-proto@2 --to production');
    expect(answer.blocking[0]).toMatchObject({ rule: 'value-truncated', location: 'src/entry-for.ts:14' });
    expect(fitsInt32(answer.blocking[0].witness.amount_cents)).toBe(false);
  });

  test('a consumer that needs a new field waits until the records without it have expired', async () => {
    await stage.publish('payments-proto@4', 'ledger-proto@3');
    await stage.deploy('payments-proto@4');
    const answer = await ask('can-i-deploy ledger-proto@3 --to production');
    expect(answer).toMatchObject({ verdict: 'no', safeAfter: inDays(14) });
  });

  test('a number that comes back with another meaning is refused', async () => {
    const answer = await ask('verify --version 5', 'payments-proto@5');
    expect(answer).toMatchObject({ verdict: 'no', blocking: [{ severity: 'break', field: 'feeCents' }] });
  });
});

test('with the broker down, can-i-deploy gives no answer', async () => {
  await stage.broker.close();
  const answer = await ask('can-i-deploy ledger@3 --to production');
  expect(answer).toMatchObject({ verdict: 'error', error: { code: 'unreachable' } });
});
