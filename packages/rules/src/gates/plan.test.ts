import { OPTIONAL_COUPON, PLAIN, WITH_COUPON } from './testing/orders';
import { blockers, calling, day, ordersApi, reading, record, World, writing } from './testing/world';

const order = ({ steps }) =>
  steps.map(({ application, notBefore }) => (notBefore ? `${application} ${notBefore}` : application));

test('a reader that must widen goes before its producer', async () => {
  const [narrow, wide] = [record({ amount: 'int' }), record({ amount: 'long' })];
  const world = new World().run('checkout@1', writing(narrow)).run('email@1', { reads: ['amount'], schema: narrow });
  world.publish('checkout@2', writing(wide)).publish('email@2', { reads: ['amount'], schema: wide });
  expect(await world.plan('checkout@2 email@2')).toMatchObject({
    verdict: 'yes',
    steps: [
      { application: 'email', version: '2' },
      { application: 'checkout', version: '2' },
    ],
  });
});

test('a chain of HTTP producers goes from the bottom up', async () => {
  const api = { openapi: ordersApi(['id']) };
  const world = new World()
    .publish('web@1', calling('id'))
    .publish('checkout@1', api, { needs: [{ ...calling('id'), from: 'stock' }] })
    .publish('stock@1', api);
  expect(order(await world.plan('web@1 checkout@1 stock@1'))).toEqual(['stock', 'checkout', 'web']);
});

test('a step waits for old records to expire', async () => {
  const world = new World()
    .run('checkout@1', PLAIN)
    .publish('checkout@2', WITH_COUPON)
    .publish('billing@1', reading('coupon'))
    .publish('email@1', reading('id'));
  const answer = await world.plan('billing@1 checkout@2 email@1');
  expect([answer.verdict, order(answer)]).toEqual(['yes', ['checkout', 'email', `billing ${day(7)}`]]);
});

test('a removal waits for the grace period', async () => {
  const world = new World()
    .run('checkout@1', WITH_COUPON)
    .run('billing@1', reading('coupon'))
    .publish('checkout@2', PLAIN)
    .publish('billing@2', reading('id'));
  expect(order(await world.plan('checkout@2 billing@2'))).toEqual(['billing', `checkout ${day(7)}`]);
});

test('a step that would shut out another is held back', async () => {
  const world = new World()
    .run('checkout@1', WITH_COUPON)
    .publish('checkout@2', PLAIN)
    .publish('billing@1', reading(OPTIONAL_COUPON));
  expect(order(await world.plan('billing@1 checkout@2'))).toEqual(['checkout', 'billing']);
});

test('where each needs the other first, it gives the cycle', async () => {
  const world = new World()
    .run('checkout@1', WITH_COUPON)
    .run('billing@1', reading('coupon'))
    .publish('email@1', reading('id'));
  world
    .publish('checkout@2', writing(record({ id: 'string', voucher: 'string' })))
    .publish('billing@2', reading('voucher'));
  const answer = await world.plan('email@1 checkout@2 billing@2');
  expect(answer).toMatchObject({ verdict: 'no', steps: [], cycle: ['checkout', 'billing'] });
  expect(blockers(answer)).toEqual([
    'field-missing billing@1 checkout@2 coupon',
    'field-missing billing@2 checkout@1 voucher',
  ]);
});

test('an application outside the plan is named, with no cycle, and can be ignored', async () => {
  const world = new World()
    .run('checkout@1', WITH_COUPON)
    .run('billing@1', reading('coupon'))
    .publish('checkout@2', PLAIN);
  const answer = await world.plan('checkout@2');
  expect([blockers(answer), answer.cycle]).toEqual([['field-missing billing@1 checkout@2 coupon'], undefined]);
  expect(order(await world.plan('checkout@2', { ignore: ['billing'] }))).toEqual(['checkout']);
});

test('missing evidence makes the plan unknown', async () => {
  expect(
    (await new World().publish('checkout@1', []).publish('web@1', calling('id')).plan('web@1 checkout@1')).verdict,
  ).toBe('unknown');
});

test('two versions of one application are refused', async () => {
  const world = new World().publish('checkout@1', PLAIN).publish('checkout@2', PLAIN);
  await expect(world.plan('checkout@1 checkout@2')).rejects.toMatchObject({ code: 'usage' });
});
