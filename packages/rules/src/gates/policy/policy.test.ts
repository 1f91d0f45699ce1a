import { MAYBE_COUPON, NULLABLE_COUPON, OPTIONAL_COUPON, PLAIN, WITH_COUPON } from '../testing/orders';
import {
  blockers,
  calling,
  day,
  excuses,
  message,
  OPERATION,
  ordersApi,
  reading,
  record,
  TOPIC,
  World,
  writing,
} from '../testing/world';

describe('a risk blocks the side that introduces it', () => {
  test('the producer', async () => {
    const world = new World()
      .run('checkout@1', WITH_COUPON)
      .run('billing@1', reading('coupon'))
      .publish('checkout@2', NULLABLE_COUPON);
    expect(blockers(await world.canIDeploy('checkout@2'))).toEqual(['field-may-be-null billing@1 checkout@2 coupon']);
  });

  test.each([[reading('id')], [reading(MAYBE_COUPON)]])('the consumer, whose live version is %j', async (before) => {
    const world = new World()
      .run('checkout@1', NULLABLE_COUPON)
      .run('billing@1', before)
      .publish('billing@2', reading('coupon'));
    expect(blockers(await world.canIDeploy('billing@2'))).toEqual(['field-may-be-null billing@2 checkout@1 coupon']);
  });

  test.each(['checkout@2', 'billing@2'])('and not %s, when it is live already', async (name) => {
    const world = new World().run('checkout@1', NULLABLE_COUPON).run('billing@1', reading('coupon'));
    const answer = await world
      .publish('checkout@2', NULLABLE_COUPON)
      .publish('billing@2', reading('id', 'coupon'))
      .canIDeploy(name);
    expect([answer.verdict, excuses(answer)]).toEqual(['yes', ['field-may-be-null not-introduced']]);
  });

  test.each(['checkout@2', 'billing@2'])('while a break blocks %s, though it is live already', async (name) => {
    const world = new World().run('checkout@1', PLAIN).run('billing@1', reading('coupon'));
    expect(
      (await world.publish('checkout@2', PLAIN).publish('billing@2', reading('coupon')).canIDeploy(name)).verdict,
    ).toBe('no');
  });

  test.each([[OPTIONAL_COUPON], [MAYBE_COUPON]])(
    '%j may come before the field, and then holds it in place',
    async (use) => {
      const world = new World()
        .run('checkout@1', PLAIN)
        .publish('billing@1', reading(use))
        .publish('checkout@2', WITH_COUPON)
        .publish('checkout@3', PLAIN);
      expect((await world.canIDeploy('billing@1')).verdict).toBe('yes');
      expect((await world.record('deployment', 'billing@1').canIDeploy('checkout@3')).verdict).toBe('yes');
      expect(blockers(await world.record('deployment', 'checkout@2').canIDeploy('checkout@3'))).toEqual([
        'field-missing billing@1 checkout@3 coupon',
      ]);
    },
  );

  test('a changed default, while records lack the field', async () => {
    const defaulting = (value) => ({
      reads: [OPTIONAL_COUPON],
      schema: record({ coupon: { type: 'string', default: value } }),
    });
    const world = new World()
      .run('checkout@1', PLAIN)
      .run('billing@1', defaulting(''))
      .run('checkout@2', WITH_COUPON)
      .publish('billing@2', defaulting('NONE'));
    const answer = await world.canIDeploy('billing@2');
    expect([blockers(answer), answer.safeAfter]).toEqual([['default-changed billing@2 checkout@1 coupon'], day(7)]);
    const same = await world.publish('billing@3', defaulting('')).canIDeploy('billing@3');
    expect(same.findings.map(({ rule }) => rule)).not.toContain('default-changed');
  });
});

describe('with no baseline', () => {
  test.each([
    ['that has the risk too', ['null', 'string'], 'yes'],
    ['that lacks it', 'string', 'no'],
  ])("a producer is measured against a consumer's own schema %s", async (_name, coupon, verdict) => {
    const world = new World()
      .run('billing@1', { reads: ['coupon'], schema: record({ coupon }) })
      .publish('checkout@1', NULLABLE_COUPON);
    expect((await world.canIDeploy('checkout@1')).verdict).toBe(verdict);
  });

  test('every risk blocks', async () => {
    const world = new World().publish('checkout@1', NULLABLE_COUPON).publish('billing@1', reading('coupon'));
    expect((await world.canIDeploy('billing@1')).verdict).toBe('no');
    expect((await world.record('deployment', 'billing@1').canIDeploy('checkout@1')).verdict).toBe('no');
  });

  test('except a response property that is merely not required, until a baseline shows that it was', async () => {
    const world = new World().publish('checkout@1', { openapi: ordersApi(['id'], []) }).publish('web@1', calling('id'));
    expect((await world.canIDeploy('checkout@1 web@1')).verdict).toBe('yes');
    world.run('checkout@2', { openapi: ordersApi(['id']) }).record('deployment', 'web@1');
    expect(blockers(await world.canIDeploy('checkout@1'))).toEqual(['field-may-be-absent web@1 checkout@1 id']);
  });
});

describe('accept', () => {
  const live = (more = {}) => new World().run('checkout@1', WITH_COUPON).run('billing@1', reading('coupon'), more);

  test.each([
    [{ consumer: 'billing', channel: TOPIC, field: 'coupon', rule: 'field-may-be-null' }, 'yes'],
    [{ field: '$.coupon' }, 'yes'],
    [{ consumer: 'email' }, 'no'],
    [{ producer: 'kiosk' }, 'no'],
    [{ channel: 'orders' }, 'no'],
    [{ field: 'coup' }, 'no'],
    [{ rule: 'field-missing' }, 'no'],
  ])('%j gives %s', async (entry, verdict) => {
    const answer = await live()
      .publish('checkout@2', NULLABLE_COUPON, { accept: [{ ...entry, reason: 'logged' }] })
      .canIDeploy('checkout@2');
    expect([answer.verdict, excuses(answer)]).toEqual([
      verdict,
      verdict === 'yes' ? ['field-may-be-null accepted'] : [],
    ]);
  });

  const accept = [{ field: 'coupon', reason: 'logged' }];

  test("a break can't be accepted", async () => {
    expect((await live({ accept }).publish('checkout@2', PLAIN, { accept }).canIDeploy('checkout@2')).verdict).toBe(
      'no',
    );
  });

  test("a consumer's word counts for both sides, and a producer's for its own", async () => {
    expect((await live({ accept }).publish('checkout@2', NULLABLE_COUPON).canIDeploy('checkout@2')).verdict).toBe(
      'yes',
    );
    const world = new World()
      .run('checkout@1', NULLABLE_COUPON, { accept })
      .publish('email@1', reading('coupon'))
      .publish('email@2', reading('coupon'), { accept });
    expect([(await world.canIDeploy('email@1')).verdict, (await world.canIDeploy('email@2')).verdict]).toEqual([
      'no',
      'yes',
    ]);
  });

  test("it takes a Protobuf field's own name, and an operation however its parameter is spelt", async () => {
    const world = new World().run('checkout@1', {
      ...writing(message('string id = 1; string gift_note = 2;')),
      openapi: ordersApi(['id', 'coupon']),
    });
    world.run('web@1', [
      { reads: [{ path: 'giftNote', optional: true }], schema: message('string gift_note = 2;') },
      calling(OPTIONAL_COUPON),
    ]);
    const entries = [
      { field: 'gift_note', reason: 'unused' },
      { channel: OPERATION.replace('{id}', ':order'), reason: 'unused' },
    ];
    const answer = await world.verify(
      { ...writing(message('string id = 1;')), openapi: ordersApi(['id']) },
      { accept: entries },
    );
    expect([answer.verdict, excuses(answer)]).toEqual(['yes', ['field-missing accepted', 'field-missing accepted']]);
  });
});

describe('a rollback', () => {
  test.each([[OPTIONAL_COUPON], [MAYBE_COUPON]])(
    'of a producer is not blocked by %j, which was live beside it',
    async (use) => {
      const world = new World()
        .run('checkout@1', PLAIN)
        .run('billing@1', reading(use))
        .wait(1)
        .run('checkout@2', WITH_COUPON)
        .wait(1);
      expect((await world.run('billing@2', reading('id', use)).canIDeploy('checkout@1')).verdict).toBe('yes');
    },
  );

  test('of a consumer is not blocked either', async () => {
    const world = new World()
      .run('checkout@1', NULLABLE_COUPON)
      .run('billing@1', reading('coupon'))
      .wait(1)
      .run('billing@2', reading('id'));
    expect((await world.wait(1).canIDeploy('billing@1')).verdict).toBe('yes');
  });

  test('is not blocked by a risk that a later version had live', async () => {
    const world = new World().run('checkout@1', NULLABLE_COUPON).wait(1).run('checkout@2', NULLABLE_COUPON).wait(1);
    world.run('billing@1', reading('coupon')).wait(1).run('checkout@3', WITH_COUPON).wait(1);
    expect((await world.canIDeploy('checkout@1')).verdict).toBe('yes');
  });

  test('is blocked by the risk of a consumer that came just as it left', async () => {
    const world = new World().run('checkout@1', NULLABLE_COUPON).wait(1).run('checkout@2', WITH_COUPON);
    expect((await world.run('billing@1', reading('coupon')).wait(1).canIDeploy('checkout@1')).verdict).toBe('no');
  });

  test('is blocked by the risk of a consumer that ran before it and after it, but never beside it', async () => {
    const world = new World()
      .run('billing@1', reading(OPTIONAL_COUPON))
      .wait(1)
      .run('billing@2', reading('id'))
      .wait(1);
    world.run('checkout@1', PLAIN).wait(1).run('checkout@2', WITH_COUPON).wait(1).record('deployment', 'billing@1');
    expect((await world.canIDeploy('checkout@1')).verdict).toBe('no');
  });

  test('is blocked by a risk that it never ran beside', async () => {
    const world = new World()
      .run('checkout@1', NULLABLE_COUPON)
      .wait(1)
      .run('checkout@2', WITH_COUPON)
      .wait(8)
      .run('billing@1', reading('coupon'));
    expect(blockers(await world.canIDeploy('checkout@1'))).toEqual(['field-may-be-null billing@1 checkout@1 coupon']);
  });

  test('is blocked by a risk that was live only elsewhere', async () => {
    const world = new World()
      .run('checkout@1', WITH_COUPON)
      .run('billing@1', reading('coupon'))
      .publish('checkout@2', NULLABLE_COUPON);
    world
      .record('deployment', 'checkout@2', { environment: 'test' })
      .record('deployment', 'billing@1', { environment: 'test' });
    expect((await world.canIDeploy('checkout@2')).verdict).toBe('no');
  });

  test('is blocked by a break', async () => {
    const world = new World()
      .run('checkout@1', PLAIN)
      .run('billing@1', reading('coupon'))
      .wait(1)
      .run('checkout@2', WITH_COUPON);
    expect((await world.canIDeploy('checkout@1')).verdict).toBe('no');
  });

  test('to the version that is live is no change', async () => {
    const world = new World().run('checkout@1', NULLABLE_COUPON).run('billing@1', reading('coupon')).wait(1);
    expect((await world.canIDeploy('checkout@1 billing@1')).verdict).toBe('yes');
  });
});
