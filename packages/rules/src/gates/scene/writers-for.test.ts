import { NULLABLE_COUPON, PLAIN, WITH_COUPON } from '../testing/orders';
import { blockers, calling, DAY, day, ordersApi, reading, record, TOPIC, World, writing } from '../testing/world';

describe('a consumer and retained records', () => {
  const expanded = (before = PLAIN, after = WITH_COUPON) =>
    new World()
      .run('checkout@1', before)
      .wait(10)
      .run('checkout@2', after)
      .publish('billing@1', reading('coupon'))
      .wait(1);
  const keptFor = (offer, retentionMs) => ({ topics: { [TOPIC]: { ...offer.topics[TOPIC], retentionMs } } });

  test('it waits until the records expire, and the answer gives the date', async () => {
    const world = expanded();
    const answer = await world.canIDeploy('billing@1');
    expect(answer).toMatchObject({
      verdict: 'no',
      safeAfter: day(17),
      findings: [{ producerVersion: '1', until: day(17) }],
    });
    expect((await world.wait(5.999).canIDeploy('billing@1')).verdict).toBe('no');
    expect((await world.wait(0.001).canIDeploy('billing@1')).verdict).toBe('yes');
  });

  test('the date is that of the last version to leave', async () => {
    const world = new World()
      .run('checkout@0', writing(record({ id: 'string', note: 'string' })))
      .wait(1)
      .run('checkout@1', PLAIN);
    const answer = await world
      .wait(1)
      .run('checkout@2', WITH_COUPON)
      .publish('billing@1', reading('coupon'))
      .canIDeploy('billing@1');
    expect([answer.safeAfter, blockers(answer)]).toEqual([day(9), ['field-missing billing@1 checkout@1 coupon']]);
  });

  test('on a topic with no schema, each version whose records remain needs its own replay', async () => {
    const world = new World().run('checkout@1', writing()).publish('billing@1', reading('id'));
    for (const version of [2, 3]) world.wait(1).run(`checkout@${version}`, writing());
    world.replay('billing@1', 'checkout@3', true).replay('billing@1', 'checkout@2', true);
    const answer = await world.canIDeploy('billing@1');
    expect([blockers(answer), answer.safeAfter]).toEqual([['replay-missing billing@1 checkout@1'], day(8)]);
    expect((await world.replay('billing@1', 'checkout@1', false).canIDeploy('billing@1')).verdict).toBe('no');
    expect((await world.wait(6.5).canIDeploy('billing@1')).verdict).toBe('yes');
  });

  test.each([
    ['checkout', 'kiosk'],
    ['kiosk', 'checkout'],
  ])('of producers that left together, the longer retention counts (%s, not %s)', async (longer, shorter) => {
    const world = new World()
      .run(`${longer}@1`, keptFor(PLAIN, 30 * DAY))
      .run(`${shorter}@1`, keptFor(PLAIN, DAY))
      .wait(1);
    for (const name of ['checkout', 'kiosk'])
      world.record('undeployment', `${name}@1`).publish(`${name}@2`, WITH_COUPON);
    const answer = await world.wait(2).publish('billing@1', reading('coupon')).canIDeploy('billing@1');
    expect(answer).toMatchObject({ verdict: 'no', safeAfter: day(31) });
  });

  test('versions whose records have expired are not even loaded', async () => {
    const world = new World().publish('billing@1', reading('id'));
    for (let version = 1; version <= 20; version++) {
      world.wait(2).run(`checkout@${version}`, writing(record({ id: 'string', [`field${version}`]: 'int' })));
    }
    const formerOffers = jest.spyOn(world.fleet, 'formerOffers');
    expect((await world.canIDeploy('billing@1')).verdict).toBe('yes');
    expect(await formerOffers.mock.results[0].value).toHaveLength(4);
  });

  test('a purge counts only after the version left, and only in its environment', async () => {
    const world = new World()
      .run('checkout@1', PLAIN)
      .record('purge', TOPIC)
      .wait(1)
      .run('checkout@2', WITH_COUPON)
      .wait(1);
    world.publish('billing@1', reading('coupon')).record('purge', TOPIC, { environment: 'test' });
    expect((await world.canIDeploy('billing@1')).verdict).toBe('no');
    expect((await world.record('purge', TOPIC).canIDeploy('billing@1')).verdict).toBe('yes');
  });

  test('with no retention declared, waiting never helps', async () => {
    const answer = await expanded(PLAIN, keptFor(WITH_COUPON, undefined)).wait(1000).canIDeploy('billing@1');
    expect([answer.verdict, answer.safeAfter]).toEqual(['no', undefined]);
  });

  test('the retention is the longest that live producers declare, else the last declared', async () => {
    const world = expanded(keptFor(PLAIN, 90 * DAY)).run('kiosk@1', keptFor(WITH_COUPON, 30 * DAY));
    expect((await world.canIDeploy('billing@1')).safeAfter).toBe(day(40));
    world.record('undeployment', 'checkout').wait(1).record('undeployment', 'kiosk');
    expect((await world.canIDeploy('billing@1')).safeAfter).toBe(day(40));
  });

  test('a version that has left no longer answers for HTTP', async () => {
    const world = new World()
      .run('checkout@1', { ...PLAIN, openapi: ordersApi(['id']) })
      .run('checkout@2', { ...PLAIN, openapi: ordersApi(['id', 'total']) });
    expect(blockers(await world.publish('web@1', [reading('id'), calling('total')]).canIDeploy('web@1'))).toEqual([]);
  });

  test('the answer says when the history is shorter than the retention', async () => {
    const world = new World().run('checkout@1', PLAIN).publish('billing@1', reading('id')).wait(6);
    expect(await world.canIDeploy('billing@1')).toMatchObject({
      verdict: 'yes',
      findings: [{ rule: 'history-short', channel: TOPIC }],
    });
    expect((await world.wait(1).canIDeploy('billing@1')).findings).toEqual([]);
  });

  test('a change of unit reaches a consumer that has no schema', async () => {
    const at = (logicalType) => writing(record({ coupon: { type: 'long', logicalType } }));
    const answer = await expanded(at('timestamp-millis'), at('timestamp-micros')).canIDeploy('billing@1');
    expect([blockers(answer), answer.safeAfter]).toEqual([['meaning-changed billing@1 checkout@1 coupon'], day(17)]);
  });
});

describe('a consumer whose producer is not there', () => {
  test('an HTTP producer must be live, or deployed in the same query', async () => {
    const world = new World().publish('checkout@1', { openapi: ordersApi(['id']) }).publish('web@1', calling('id'));
    expect(blockers(await world.canIDeploy('web@1'))).toEqual(['producer-not-live web@1 checkout']);
    expect((await world.canIDeploy('web@1 checkout@1')).verdict).toBe('yes');
  });

  test("a topic's producer is checked at the head of its main branch", async () => {
    const world = new World()
      .publish('billing@1', reading('coupon'))
      .publish('checkout@1', PLAIN)
      .publish('checkout@2', WITH_COUPON, { branch: 'coupons' });
    expect(blockers(await world.canIDeploy('billing@1'))).toEqual(['field-missing billing@1 checkout@1 coupon']);
    expect((await world.canIDeploy('billing@1 checkout@2')).verdict).toBe('yes');
    expect((await world.publish('checkout@3', WITH_COUPON).canIDeploy('billing@1')).verdict).toBe('yes');
  });

  test.each([
    ['a break, which would stop its return, lasts only while its records do', PLAIN, day(7)],
    ['a risk, which might not, lasts', NULLABLE_COUPON, undefined],
  ])('with one that has come and gone, %s', async (_name, offer, safeAfter) => {
    const world = new World().run('checkout@1', offer).record('undeployment', 'checkout');
    const answer = await world.publish('billing@1', reading('coupon')).canIDeploy('billing@1');
    expect([answer.verdict, answer.safeAfter]).toEqual(['no', safeAfter]);
    expect((await world.wait(7).canIDeploy('billing@1')).verdict).toBe(safeAfter ? 'yes' : 'no');
    expect((await world.record('deployment', 'billing@1').canIDeploy('checkout@1')).verdict).toBe('no');
  });

  test('one that has published nothing is unknown, unless another writes the topic', async () => {
    const world = new World().publish('billing@1', reading('id'));
    expect(await world.canIDeploy('billing@1')).toMatchObject({
      verdict: 'unknown',
      findings: [{ rule: 'producer-unknown' }],
    });
    expect((await world.run('kiosk@1', PLAIN).canIDeploy('billing@1')).verdict).toBe('yes');
  });

  test('a live producer that does not write the topic yet is a no', async () => {
    const world = new World().run('checkout@1', PLAIN).publish('billing@1', { reads: ['id'], topic: 'orders.v2' });
    expect(blockers(await world.canIDeploy('billing@1'))).toEqual(['topic-missing billing@1 checkout@1']);
  });
});
