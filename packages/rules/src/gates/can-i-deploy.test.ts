import { NULLABLE_COUPON, PLAIN, WITH_COUPON } from './testing/orders';
import { blockers, calling, message, named, ordersApi, reading, record, TOPIC, World, writing } from './testing/world';

describe('a producer', () => {
  test('may not remove an operation that a live consumer uses', async () => {
    const world = new World().run('checkout@1', { openapi: ordersApi(['id']) }).run('web@1', calling('id'));
    world.publish('checkout@2', { openapi: ordersApi(['id'], ['id'], '/purchases/{id}') });
    expect(blockers(await world.canIDeploy('checkout@2'))).toEqual(['operation-missing web@1 checkout@2']);
  });

  test.each(['checkout', 'retired'])(
    'may remove a topic, expected from %s, only if another live producer writes it',
    async (from) => {
      const world = new World()
        .run('checkout@1', PLAIN)
        .run('billing@1', { reads: ['id'], from })
        .publish('checkout@2', {})
        .publish('kiosk@1', PLAIN);
      expect(blockers(await world.canIDeploy('checkout@2'))).toEqual(['topic-missing billing@1 checkout@2']);
      expect((await world.record('deployment', 'kiosk@1').canIDeploy('checkout@2')).verdict).toBe('yes');
      expect((await world.publish('kiosk@2', {}).canIDeploy('checkout@2 kiosk@2')).verdict).toBe('no');
    },
  );

  test.each([
    ['live', (world) => world.run('billing@1', reading('id'))],
    ['only on its main branch', (world) => world.publish('billing@1', reading('id'))],
    ['lately gone', (world) => world.run('billing@1', reading('id')).run('billing@2', [], { noContracts: true })],
  ])('that handed a topic over is free of a consumer that still names it, and is %s', async (_name, addConsumer) => {
    const other = { topics: { audit: PLAIN.topics[TOPIC] } };
    const world = addConsumer(new World().run('checkout@1', PLAIN).run('kiosk@1', PLAIN));
    world.run('checkout@2', other).publish('checkout@3', other);
    const answers = [
      await world.canIDeploy('checkout@3'),
      await world.verify(other, { version: '4' }),
      await world.verify(other, { version: '4', consumers: [named('billing@1')] }),
    ];
    for (const { findings } of answers) expect(findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
  });

  test('owes no grace for a topic that it never wrote', async () => {
    const world = new World().run('checkout@1', PLAIN).run('billing@1', { reads: ['id'], topic: 'ordres' });
    world.run('billing@2', reading('id')).publish('checkout@2', PLAIN);
    expect((await world.canIDeploy('checkout@2')).verdict).toBe('yes');
  });

  test('may bring a topic that it reads itself, and take it away', async () => {
    const other = { topics: { audit: PLAIN.topics[TOPIC] } };
    const world = new World()
      .run('checkout@1', other)
      .publish('checkout@2', { topics: { ...other.topics, ...PLAIN.topics } }, { needs: [reading('id')] });
    expect(blockers(await world.canIDeploy('checkout@2'))).toEqual([]);
    world.record('deployment', 'checkout@2').publish('checkout@3', other, { noContracts: true });
    expect(blockers(await world.canIDeploy('checkout@3'))).toEqual([]);
  });

  test('may not bring a Protobuf number back with another meaning, unless that is live already', async () => {
    const [had, reused] = ['string coupon = 7;', 'int64 discount = 7;'].map((field) =>
      writing(message(`string id = 1; ${field}`)),
    );
    const world = new World()
      .publish('checkout@1', had)
      .run('checkout@2', writing(message('string id = 1;')))
      .publish('checkout@3', reused);
    expect(blockers(await world.canIDeploy('checkout@3'))).toEqual(['number-reused checkout@3 discount']);
    expect(blockers(await world.verify(reused, { allowEmpty: true }))).toEqual(['number-reused checkout discount']);
    expect((await world.canIDeploy('checkout@1')).verdict).toBe('yes');
    world.record('deployment', 'checkout@3').publish('checkout@4', reused);
    for (const name of ['checkout@3', 'checkout@4']) expect((await world.canIDeploy(name)).verdict).toBe('yes');
  });

  test('may not reuse the number of a field that a revert took away', async () => {
    const [plain, had, reused] = ['', 'string coupon = 7;', 'string note = 7;'].map((field) =>
      writing(message(`string id = 1; ${field}`)),
    );
    const world = new World().run('checkout@1', plain).run('checkout@2', had).run('checkout@3', plain);
    world.publish('checkout@4', reused).publish('checkout@5', had);
    expect(blockers(await world.canIDeploy('checkout@4'))).toEqual(['number-reused checkout@4 note']);
    expect((await world.canIDeploy('checkout@5')).verdict).toBe('yes');
  });

  test.each([
    ['other types', ['Cancelled'], 'no'],
    ['that type too', ['Cancelled', 'Placed'], 'yes'],
  ])('that leaves a topic to a producer of %s', async (_name, types, verdict) => {
    const typed = (names) => writing(...names.map((name) => record({ id: 'string' }, name)));
    const need = (type, from) => ({ reads: ['id'], type, from });
    const world = new World().run('checkout@1', typed(['Placed'])).run('kiosk@1', typed(types));
    world.run('billing@1', [need('Placed', 'checkout'), need('Cancelled', 'kiosk')]);
    world.publish('checkout@2', { topics: { audit: PLAIN.topics[TOPIC] } }, { branch: 'leave' });
    expect((await world.canIDeploy('checkout@2')).verdict).toBe(verdict);
    expect((await world.canIDrop(undefined, { channel: TOPIC })).verdict).toBe(verdict);
  });

  test.each([
    ['timestamp-millis', []],
    ['timestamp-micros', ['meaning-changed billing@1 kiosk@1 at']],
  ])('that joins a topic is held to what its live producer writes: %s', async (unit, blocking) => {
    const stamped = (logicalType) => writing(record({ at: { type: 'long', logicalType } }));
    const world = new World().run('checkout@1', stamped('timestamp-millis')).run('billing@1', reading('at'));
    world.publish('kiosk@1', stamped(unit));
    expect(blockers(await world.canIDeploy('kiosk@1'))).toEqual(blocking);
  });

  test('may take back a reused number that never got past the main branch', async () => {
    const world = new World()
      .run('checkout@1', writing(message('string coupon = 7;')))
      .publish('checkout@2', writing(message('int64 discount = 7;')))
      .publish('checkout@3', writing(message('string coupon = 7; int64 discount = 8;')));
    expect((await world.canIDeploy('checkout@2')).verdict).toBe('no');
    expect((await world.canIDeploy('checkout@3')).verdict).toBe('yes');
  });

  test('is not held to a number that only a side branch used', async () => {
    const world = new World().publish('checkout@1', writing(message('string coupon = 7;')), { branch: 'idea' });
    expect(
      (await world.publish('checkout@2', writing(message('int64 discount = 7;'))).canIDeploy('checkout@2')).verdict,
    ).toBe('yes');
  });
});

test("applications asked about together must work with each other's old versions, and new", async () => {
  const world = new World()
    .run('checkout@1', PLAIN)
    .run('billing@1', reading('id'))
    .publish('checkout@2', WITH_COUPON)
    .publish('billing@2', reading('coupon'));
  expect(blockers(await world.canIDeploy('checkout@2 billing@2'))).toEqual([
    'field-missing billing@2 checkout@1 coupon',
  ]);
  world.record('deployment', 'checkout@2').wait(7).publish('checkout@3', PLAIN);
  expect(blockers(await world.canIDeploy('checkout@3 billing@2'))).toEqual([
    'field-missing billing@2 checkout@3 coupon',
  ]);
});

describe('no yes by default', () => {
  test.each([
    ['biling@1', {}, 'billing'],
    ['billing@11', {}, '1'],
    ['billing@1', { environment: 'prodution' }, 'production'],
    ['billing@1', { ignore: ['chekout'] }, 'checkout'],
  ])('%s with %j is an error that suggests %s', async (name, more, nearest) => {
    const asked = new World().publish('billing@1', reading('id')).canIDeploy(name, more);
    await expect(asked).rejects.toMatchObject({
      code: 'unknown-name',
      message: expect.stringContaining(`Nearest: ${nearest}`),
    });
  });

  test('a version with no contracts at all is a yes, with a note', async () => {
    const answer = await new World().publish('batch@1', []).canIDeploy('batch@1');
    expect([answer.verdict, answer.findings.map(({ rule }) => rule)]).toEqual(['yes', ['nothing-to-check']]);
  });

  test.each(['deployment', 'undeployment'])(
    'one that follows the %s of a version that had some is unknown, unless its publisher said so',
    async (event) => {
      const world = new World()
        .run('billing@1', reading('id'))
        .record(event, 'billing@1')
        .publish('billing@2', [])
        .publish('billing@3', [], { noContracts: true });
      expect(await world.canIDeploy('billing@2')).toMatchObject({
        verdict: 'unknown',
        findings: [{ rule: 'contracts-missing' }],
      });
      expect((await world.canIDeploy('billing@3')).verdict).toBe('yes');
    },
  );

  test('a version that lacks a shard is unknown to every gate', async () => {
    const world = new World()
      .run('checkout@1', WITH_COUPON)
      .run('billing@1', reading('id'), { missingShards: [2] })
      .publish('checkout@2', PLAIN);
    const answers = [
      world.canIDeploy('billing@1'),
      world.canIDeploy('checkout@2'),
      world.verify(PLAIN),
      world.canIDrop('coupon'),
    ];
    for (const answer of answers) expect(blockers(await answer)).toEqual(['shards-missing billing@1']);
  });

  test('a no outranks an unknown', async () => {
    const world = new World()
      .run('checkout@1', NULLABLE_COUPON)
      .publish('billing@1', [reading('coupon'), calling('id')]);
    expect((await world.canIDeploy('billing@1')).verdict).toBe('no');
  });
});

test('a comparison is remembered by content, so asking again loads no document', async () => {
  const world = new World()
    .run('checkout@1', WITH_COUPON)
    .run('billing@1', reading('coupon'))
    .publish('billing@2', reading('coupon'));
  await world.canIDeploy('billing@1');
  const loads = [jest.spyOn(world.fleet, 'contract'), jest.spyOn(world.fleet, 'offer')];
  expect((await world.canIDeploy('billing@2')).verdict).toBe('yes');
  for (const load of loads) expect(load).not.toHaveBeenCalled();
});
