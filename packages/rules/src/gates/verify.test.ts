import { breaksForLiveConsumers } from './breaks-for-live-consumers';
import { checkPublication } from './check-publication';
import { NULLABLE_COUPON, OPTIONAL_COUPON, PLAIN, WITH_COUPON } from './testing/orders';
import {
  blockers,
  calling,
  contractsOf,
  DAY,
  day,
  excuses,
  named,
  ordersApi,
  reading,
  record,
  TOPIC,
  World,
  writing,
} from './testing/world';
import { verifyContracts } from './verify-contracts';

const offered = (offer, producer = 'checkout') => ({ producer, topics: {}, ...offer });

describe('verify', () => {
  test('checks consumers that are live anywhere and the heads of main branches, but no other branch', async () => {
    const world = new World()
      .run('checkout@1', WITH_COUPON)
      .publish('email@1', reading('coupon'))
      .publish('fraud@1', reading('coupon'), { branch: 'idea' });
    world
      .publish('billing@1', reading('coupon'))
      .record('deployment', 'billing@1', { environment: 'test' })
      .publish('billing@2', reading('id'));
    const answer = await world.verify(PLAIN);
    expect(blockers(answer)).toEqual([
      'field-missing billing@1 checkout coupon',
      'field-missing email@1 checkout coupon',
    ]);
    expect(answer.checked.map((pair) => `${pair.consumer}@${pair.consumerVersion}`).sort()).toEqual([
      'billing@1',
      'billing@2',
      'email@1',
    ]);
  });

  test.each([
    ['field-missing', reading('coupon')],
    ['topic-missing', { reads: ['id'], topic: 'orders.v2' }],
  ])('a need that was never met (%s) is pending, unless its consumer is live or named', async (rule, need) => {
    const world = new World().run('checkout@1', PLAIN).publish('billing@1', need);
    for (const version of [undefined, '1', '2']) {
      const answer = await world.verify(PLAIN, { version });
      expect([answer.verdict, excuses(answer)]).toEqual(['yes', [`${rule} pending`]]);
    }
    expect((await world.verify(PLAIN, { consumers: [named('billing@1')] })).verdict).toBe('no');
    expect((await world.record('deployment', 'billing@1').verify(PLAIN)).verdict).toBe('no');
  });

  test('meeting a pending need in part fails nothing', async () => {
    const world = new World().run('checkout@1', PLAIN).publish('billing@1', reading('coupon'));
    expect((await world.verify(NULLABLE_COUPON)).verdict).toBe('yes');
  });

  test('a consumer that could never decode stays pending when the layout moves again', async () => {
    const fixed = { reads: ['id'], schema: record({ id: 'string', total: 'int' }), decoding: 'fixed' } as const;
    const world = new World().run(
      'checkout@1',
      writing(record({ id: 'string', a: 'string', b: 'string', total: 'int' })),
    );
    const answer = await world
      .publish('billing@1', fixed)
      .verify(writing(record({ id: 'string', b: 'string', total: 'int' })));
    expect([answer.verdict, excuses(answer)]).toEqual(['yes', expect.arrayContaining(['undecodable pending'])]);
  });

  test('nothing is pending for a producer that has published nothing', async () => {
    expect((await new World().publish('billing@1', reading('coupon')).verify(PLAIN)).verdict).toBe('no');
  });

  test('a failed replay is pending until the producer has once passed it', async () => {
    const world = new World().run('checkout@1', []).publish('web@1', calling('id'));
    const replays = [{ contractHash: world.hashOf('web@1'), success: false }];
    expect(excuses(await world.verify({}, { replays }))).toEqual(['replay-failed pending']);
    expect((await world.replay('web@1', 'checkout@1', true).verify({}, { replays })).verdict).toBe('no');
  });

  test('a failed replay is not pending where no earlier version shows that it never passed', async () => {
    const world = new World()
      .publish('web@1', calling('id'))
      .publish('checkout@2', [])
      .replay('web@1', 'checkout@2', false);
    expect((await world.verify({}, { version: '2' })).verdict).toBe('no');
  });

  test("this run's replays count before published ones", async () => {
    const world = new World()
      .run('web@1', calling('id'))
      .publish('checkout@1', [])
      .replay('web@1', 'checkout@1', false);
    expect((await world.verify({}, { version: '1' })).verdict).toBe('no');
    expect(
      (await world.verify({}, { version: '1', replays: [{ contractHash: world.hashOf('web@1'), success: true }] }))
        .verdict,
    ).toBe('yes');
  });

  test.each(['2', undefined])(
    'a candidate that is published already (as %s) is not its own baseline',
    async (version) => {
      const world = new World()
        .publish('checkout@1', WITH_COUPON)
        .publish('billing@1', reading(OPTIONAL_COUPON))
        .publish('checkout@2', PLAIN);
      expect(blockers(await world.verify(PLAIN, { version }))).toHaveLength(1);
    },
  );

  test.each([
    [[PLAIN, WITH_COUPON, PLAIN], 'yes'],
    [[WITH_COUPON, PLAIN, WITH_COUPON], 'no'],
  ])('its baseline is the version that it followed, even one that undid a change', async (earlier, verdict) => {
    const world = new World().publish('billing@1', reading(OPTIONAL_COUPON));
    [...earlier, PLAIN].forEach((offer, at) => world.publish(`checkout@${at + 1}`, offer));
    expect((await world.verify(PLAIN, { version: '4' })).verdict).toBe(verdict);
  });

  test('agrees with can-i-drop on the grace period of a topic whose producer is deployed nowhere', async () => {
    const { schemas } = PLAIN.topics[TOPIC];
    const world = new World().publish('checkout@1', { topics: { [TOPIC]: { schemas, retentionMs: 30 * DAY } } });
    world.run('billing@1', reading('id')).run('billing@2', [], { noContracts: true }).wait(10);
    const answers = [await world.canIDrop(undefined, { channel: TOPIC }), await world.verify({})];
    expect(answers.map(({ safeAfter }) => safeAfter)).toEqual([day(30), day(30)]);
  });

  test('agrees with can-i-drop on the grace of a consumer that could not decode before either', async () => {
    const fixed = { reads: ['id'], schema: record({ id: 'string', coupon: 'int' }), decoding: 'fixed' } as const;
    const world = new World().run('billing@1', fixed).run('billing@2', reading('id')).run('checkout@1', WITH_COUPON);
    const answers = [await world.canIDrop('coupon'), await world.verify(PLAIN)];
    expect(answers.map(({ safeAfter }) => safeAfter)).toEqual([day(7), day(7)]);
  });

  test('can-i-drop shows the line of the channel on which the field is read', async () => {
    const world = new World().run('checkout@1', { ...WITH_COUPON, openapi: ordersApi(['id', 'coupon']) });
    const { findings } = await world.run('web@1', calling('coupon')).canIDrop('coupon');
    const row = (await world.fields()).fields.find(({ channel, field }) => channel !== TOPIC && field === 'coupon');
    expect(findings).toMatchObject([{ channel: row.channel, schemaLocation: row.schemaLocation }]);
  });

  test.each(['2', '3', undefined])('what is live already introduces nothing, verified as %s', async (version) => {
    const world = new World().run('checkout@1', WITH_COUPON).run('checkout@2', PLAIN);
    const answer = await world.run('billing@1', reading(OPTIONAL_COUPON)).verify(PLAIN, { version });
    expect([answer.verdict, excuses(answer)]).toEqual(['yes', ['field-missing not-introduced']]);
  });

  test.each(['2', undefined])('unless an older version is live elsewhere, verified as %s', async (version) => {
    const world = new World().run('checkout@1', WITH_COUPON).run('billing@1', reading(OPTIONAL_COUPON));
    world.publish('checkout@2', PLAIN).record('deployment', 'checkout@2', { environment: 'test' });
    expect((await world.verify(PLAIN, { version })).verdict).toBe('no');
  });

  test('an edited working tree is measured against the version whose name it bears', async () => {
    const at = (logicalType) => writing(record({ at: { type: 'long', logicalType } }));
    const world = new World().run('checkout@1', at('timestamp-millis')).run('billing@1', reading('at'));
    expect((await world.verify(at('timestamp-micros'), { version: '1' })).verdict).toBe('no');
  });

  test('a risk that reached the main branch still blocks while no live version has it', async () => {
    const world = new World()
      .run('checkout@1', WITH_COUPON)
      .run('billing@1', reading('coupon'))
      .publish('checkout@2', NULLABLE_COUPON);
    expect((await world.verify(NULLABLE_COUPON, { version: '3' })).verdict).toBe('no');
    expect((await world.verify(NULLABLE_COUPON, { against: offered(NULLABLE_COUPON) })).verdict).toBe('yes');
  });

  test('a producer with no known consumers is unknown until that is allowed', async () => {
    const world = new World().run('checkout@1', PLAIN).publish('billing@1', reading('id'), { branch: 'idea' });
    expect([(await world.verify(PLAIN)).verdict, (await world.canIDrop('id')).verdict]).toEqual(['unknown', 'unknown']);
    const allowEmpty = { allowEmpty: true };
    expect([(await world.verify(PLAIN, allowEmpty)).verdict, (await world.canIDrop('id', allowEmpty)).verdict]).toEqual(
      ['yes', 'yes'],
    );
  });

  test('a misspelt consumer is an error', async () => {
    const asked = new World().publish('billing@1', reading('id')).verify(PLAIN, { consumers: [named('billing@2')] });
    await expect(asked).rejects.toMatchObject({ code: 'unknown-name' });
  });
});

describe('verifyContracts', () => {
  const contracts = [
    ...contractsOf('billing', [reading('coupon')]),
    ...contractsOf('web', [{ ...calling('id'), from: 'search' }]),
  ];

  test.each([
    ['all is there', WITH_COUPON, []],
    ['a field is gone', PLAIN, ['field-missing billing checkout coupon']],
    ['the topic is gone', { topics: { audit: PLAIN.topics[TOPIC] } }, ['topic-missing billing checkout']],
    ['no topic is declared', { openapi: ordersApi(['id']) }, ['replay-missing billing checkout']],
    ['no contract concerns the producer', offered({}, 'stock'), ['no-consumers stock']],
  ])('when %s', async (_name, offer, expected) => {
    expect(blockers(await verifyContracts(contracts, { offer: offered(offer) }))).toEqual(expected);
  });

  test('`against` is the baseline, and nothing is pending', async () => {
    const unchanged = (offer) => verifyContracts(contracts, { offer: offered(offer), against: offered(offer) });
    expect([(await unchanged(NULLABLE_COUPON)).verdict, (await unchanged(PLAIN)).verdict]).toEqual(['yes', 'no']);
  });

  test('a contract with a failed test is refused', async () => {
    const failed = contractsOf('billing', [{ reads: [], failed: true } as any]);
    await expect(verifyContracts(failed, { offer: offered(PLAIN) })).rejects.toMatchObject({ code: 'bad-input' });
  });
});

describe('breaksForLiveConsumers', () => {
  test('names the live consumers that a schema would break, and no others', async () => {
    const world = new World()
      .run('checkout@1', WITH_COUPON)
      .run('billing@1', [reading('coupon'), calling('id')])
      .publish('email@1', reading('coupon'));
    const breaks = (members) => breaksForLiveConsumers(world.fleet, TOPIC, record(members), world.now);
    expect(await breaks({ id: 'string' })).toMatchObject([
      { consumer: 'billing', consumerVersion: '1', field: 'coupon' },
    ]);
    expect(await breaks({ coupon: ['null', 'string'] })).toEqual([]);
  });

  test('works where no producer has published', async () => {
    const world = new World()
      .run('billing@1', { reads: ['coupon'], schema: record({ coupon: 'string' }) })
      .run('email@1', reading('coupon'));
    expect(await breaksForLiveConsumers(world.fleet, TOPIC, record({ id: 'string' }), world.now)).toHaveLength(2);
  });

  test("leaves a topic's other event types as they are", async () => {
    const cancelled = record({ why: 'string' }, 'OrderCancelled');
    const world = new World()
      .run('checkout@1', writing(record({ id: 'string' }), cancelled))
      .run('billing@1', { reads: ['why'], schema: cancelled });
    expect(await breaksForLiveConsumers(world.fleet, TOPIC, record({ key: 'string' }), world.now)).toEqual([]);
  });
});

describe('checkPublication', () => {
  const contracts = contractsOf('billing', [reading('id')]);

  test('takes a sound one', () => {
    expect(() =>
      checkPublication(
        { ...named('billing@1'), offer: offered(PLAIN, 'billing'), shard: { index: 2, total: 2 } },
        contracts,
      ),
    ).not.toThrow();
  });

  test.each([
    ['a failed test', {}, contractsOf('billing', [{ reads: [], failed: true } as any])],
    ["another's contract", { application: 'email' }, contracts],
    ["another's schemas", { offer: offered(PLAIN) }, contracts],
    ['contracts that it says it lacks', { noContracts: true }, contracts],
    ['a shard past the total', { shard: { index: 3, total: 2 } }, contracts],
    ['a schema that does not parse', { offer: offered(writing(record({ id: 'strnig' })), 'billing') }, []],
    ['a bad field path in an acceptance', { accept: [{ field: 'a..b', reason: 'logged' }] }, []],
  ])('refuses %s', (_name, more, list) => {
    expect(() => checkPublication({ ...named('billing@1'), ...more }, list)).toThrow(
      expect.objectContaining({ name: 'ReadsetError' }),
    );
  });
});
