import { proto } from '../../findings/testing/builders';
import { PLAIN, WITH_COUPON } from '../testing/orders';
import { blockers, calling, DAY, day, ordersApi, reading, record, World, writing } from '../testing/world';

describe('what is live', () => {
  test.each([
    ['another instance', 'deployment', { instance: 'eu' }],
    ['a supported release', 'release', {}],
  ])('%s counts, and the refusal names it', async (_name, kind, more) => {
    const world = new World()
      .publish('checkout@1', PLAIN)
      .record(kind, 'checkout@1', more)
      .run('checkout@2', WITH_COUPON);
    const answer = await world.publish('billing@1', reading('coupon')).wait(30).canIDeploy('billing@1');
    expect(blockers(answer)).toEqual(['field-missing billing@1 checkout@1 coupon']);
    expect(answer.safeAfter).toBeUndefined();
    expect(answer.checked.map((pair) => `${pair.producerVersion} ${pair.verdict}`).sort()).toEqual(['1 no', '2 yes']);
  });

  test('a release stops counting when its support ends', async () => {
    const world = new World().run('checkout@1', WITH_COUPON).publish('checkout@2', PLAIN);
    world
      .publish('app@1', reading('coupon'))
      .record('release', 'app@1')
      .publish('app@2', reading('id'))
      .record('release', 'app@2');
    expect(blockers(await world.wait(30).canIDeploy('checkout@2'))).toEqual(['field-missing app@1 checkout@2 coupon']);
    expect((await world.record('support-ended', 'app@1').wait(7).canIDeploy('checkout@2')).verdict).toBe('yes');
  });

  test('another environment does not count', async () => {
    const world = new World()
      .publish('billing@1', reading('coupon'))
      .record('deployment', 'billing@1', { environment: 'test' });
    world.publish('checkout@1', PLAIN);
    expect((await world.canIDeploy('checkout@1')).verdict).toBe('yes');
    expect((await world.canIDeploy('checkout@1', { environment: 'test' })).verdict).toBe('no');
  });

  test('one problem in many versions is told once', async () => {
    const world = new World().run('checkout@1', WITH_COUPON).publish('checkout@2', PLAIN);
    for (const version of [1, 2, 3])
      world.publish(`app@${version}`, reading('coupon')).record('release', `app@${version}`);
    const answer = await world.canIDeploy('checkout@2');
    expect([blockers(answer).length, answer.checked.length]).toEqual([1, 3]);
  });
});

describe('topics are global', () => {
  test('a producer answers to a consumer that names another, and the consumer to it', async () => {
    const world = new World()
      .run('checkout@1', WITH_COUPON)
      .run('billing@1', reading('id', 'coupon'))
      .publish('kiosk@1', PLAIN);
    expect(blockers(await world.canIDeploy('kiosk@1'))).toEqual(['field-missing billing@1 kiosk@1 coupon']);
    world.record('deployment', 'kiosk@1').publish('email@1', reading('id', 'coupon'));
    expect(blockers(await world.canIDeploy('email@1'))).toEqual(['field-missing email@1 kiosk@1 coupon']);
  });

  const [placed, cancelled] = [record({ id: 'string' }), record({ why: 'string' }, 'OrderCancelled')];
  const readsPlaced = { reads: ['id'], schema: placed };
  const readsCancelled = { reads: ['why'], schema: cancelled };

  test('an event type that is new to a consumer is a risk', async () => {
    const world = new World()
      .run('checkout@1', writing(placed))
      .run('billing@1', readsPlaced)
      .publish('checkout@2', writing(cancelled, placed));
    expect((await world.canIDeploy('checkout@2')).findings).toMatchObject([
      { rule: 'event-type-unknown', severity: 'risk', blocking: true },
    ]);
    expect((await world.run('billing@2', [readsPlaced, readsCancelled]).canIDeploy('checkout@2')).verdict).toBe('yes');
  });

  test.each([
    ['the type that it is tested with', 'OrderPlaced { int32 total = 2; }', []],
    ['that type with the field retyped', 'OrderPlaced { string total = 2; }', ['type-changed']],
    ['that type without its field', 'OrderPlaced { string id = 1; }', ['event-type-unknown']],
    ['another type with the same field', 'OrderRefunded { int32 total = 2; }', ['event-type-unknown']],
  ])('a reader has a name of its own, and a second producer writes %s', async (_what, written, rules) => {
    const schemaOf = (text) => proto(`syntax = "proto3"; message ${text}`);
    const world = new World()
      .run('checkout@1', writing(schemaOf('OrderPlaced { string id = 1; int32 total = 2; }')))
      .run('billing@1', { reads: ['total'], schema: schemaOf('View { int32 total = 2; }') })
      .publish('kiosk@1', writing(schemaOf(written)));
    const blockingRules = async (name) => blockers(await world.canIDeploy(name)).map((each) => each.split(' ')[0]);
    expect(await blockingRules('kiosk@1')).toEqual(rules);
    world.record('deployment', 'kiosk@1').record('undeployment', 'billing@1');
    world.publish('billing@2', { reads: ['total'], schema: schemaOf('View { int32 total = 2; }') });
    expect(await blockingRules('billing@2')).toEqual(rules);
  });

  test.each(['refunds', 'checkout'])(
    'two producers may each write one type, when the second is expected from %s',
    async (from) => {
      const world = new World().run('refunds@1', writing(cancelled)).publish('checkout@1', writing(placed));
      world.publish('billing@1', [readsPlaced, { ...readsCancelled, from }]);
      expect(blockers(await world.canIDeploy('billing@1'))).toEqual([]);
      expect(blockers(await world.record('deployment', 'billing@1').canIDeploy('checkout@1'))).toEqual([]);
    },
  );
});

describe('claims', () => {
  const racing = () =>
    new World()
      .run('checkout@1', WITH_COUPON)
      .run('billing@1', reading('id'))
      .publish('checkout@2', PLAIN)
      .publish('billing@2', reading('coupon'));

  test.each([
    ['checkout@2', 'billing@2'],
    ['billing@2', 'checkout@2'],
  ])('once %s has claimed, %s, which is safe alone, is refused', async (first, second) => {
    const world = racing();
    expect((await world.canIDeploy(second)).verdict).toBe('yes');
    expect((await world.canIDeploy(first, { claim: true })).claimedUntil).toBe(day(1 / 24));
    const answer = await world.canIDeploy(second, { claim: true });
    expect([answer.verdict, answer.claimedUntil]).toEqual(['no', undefined]);
    expect((await world.canIDeploy(first, { claim: true })).verdict).toBe('yes');
  });

  test('one that expires has left then, and may have written records', async () => {
    const world = racing();
    await world.canIDeploy('checkout@2', { claim: true, claimMs: DAY });
    expect((await world.wait(2).canIDeploy('billing@2')).safeAfter).toBe(day(8));
  });

  test('a claim satisfies no need', async () => {
    const world = new World().publish('checkout@1', { openapi: ordersApi(['id']) }).publish('web@1', calling('id'));
    await world.canIDeploy('checkout@1', { claim: true });
    expect(blockers(await world.canIDeploy('web@1'))).toEqual(['producer-not-live web@1 checkout']);
  });

  test("two producers can't each leave a topic to the other", async () => {
    const world = new World()
      .run('checkout@1', PLAIN)
      .run('kiosk@1', PLAIN)
      .run('billing@1', reading('id'))
      .publish('checkout@2', {})
      .publish('kiosk@2', {});
    expect((await world.canIDeploy('checkout@2', { claim: true })).verdict).toBe('yes');
    expect(blockers(await world.canIDeploy('kiosk@2'))).toEqual(['topic-missing billing@1 kiosk@2']);
  });
});
