import { NULLABLE_COUPON, PLAIN, WITH_COUPON } from './testing/orders';
import {
  blockers,
  calling,
  DAY,
  day,
  excuses,
  message,
  ordersApi,
  reading,
  record,
  TOPIC,
  World,
  writing,
} from './testing/world';

const rules = ({ findings }) => findings.map(({ rule }) => rule);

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
    expect(answer.checked.map((pair) => [pair.producerVersion, pair.verdict]).sort()).toEqual([
      ['1', 'no'],
      ['2', 'yes'],
    ]);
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
    expect(
      (await world.record('deployment', 'checkout@3').publish('checkout@4', reused).canIDeploy('checkout@4')).verdict,
    ).toBe('yes');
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

describe('replays', () => {
  const served = () => new World().run('checkout@1', []).publish('web@1', calling('id'));

  test('what no schema covers is unknown until a replay, and the latest counts', async () => {
    const world = served();
    expect(await world.canIDeploy('web@1')).toMatchObject({
      verdict: 'unknown',
      findings: [{ rule: 'replay-missing' }],
    });
    expect(blockers(await world.replay('web@1', 'checkout@1', false).canIDeploy('web@1'))).toEqual([
      'replay-failed web@1 checkout@1',
    ]);
    expect((await world.replay('web@1', 'checkout@1', true).canIDeploy('web@1')).verdict).toBe('yes');
  });

  test('a replay holds for the same contract in any version, and for one producer version', async () => {
    const world = served()
      .replay('web@1', 'checkout@1', true)
      .publish('web@2', calling('id'))
      .publish('web@3', calling('total'));
    expect([(await world.canIDeploy('web@2')).verdict, (await world.canIDeploy('web@3')).verdict]).toEqual([
      'yes',
      'unknown',
    ]);
    expect((await world.record('deployment', 'web@2').publish('checkout@2', []).canIDeploy('checkout@2')).verdict).toBe(
      'unknown',
    );
  });

  test('a skipped interaction is still unknown', async () => {
    const world = served().replay('web@1', 'checkout@1', true, { skipped: ['interaction 1'] });
    expect((await world.canIDeploy('web@1')).verdict).toBe('unknown');
  });

  test('a failed one is a no, whatever the schemas say', async () => {
    const findings = [{ rule: 'response-mismatch', severity: 'break', blocking: true, field: 'id', message: 'No id.' }];
    const world = new World().run('checkout@1', { openapi: ordersApi(['id']) }).publish('web@1', calling('id'));
    expect((await world.canIDeploy('web@1')).verdict).toBe('yes');
    world.replay('web@1', 'checkout@1', false, { findings });
    expect(blockers(await world.canIDeploy('web@1'))).toEqual(['response-mismatch web@1 checkout@1 id']);
  });

  test.each([
    ['no readset.yaml', [], reading('id')],
    ['a topic with no schema', writing(), reading('id')],
    ['no OpenAPI file any more', PLAIN, calling('id')],
  ])('a producer version with %s needs one', async (_name, content, need) => {
    const world = new World()
      .run('checkout@1', { ...PLAIN, openapi: ordersApi(['id']) })
      .run('billing@1', need)
      .publish('checkout@2', content);
    expect((await world.canIDeploy('checkout@2')).verdict).toBe('unknown');
    expect((await world.replay('billing@1', 'checkout@2', true).canIDeploy('checkout@2')).verdict).toBe('yes');
  });

  test('of three producers, one has 500 results and one is ignored', async () => {
    const world = new World().publish(
      'web@1',
      ['a', 'b', 'c'].map((from) => ({ ...calling('id'), from })),
    );
    for (const name of ['a@1', 'b@1', 'c@1']) world.run(name, []);
    world.replay('web@1', 'a@1', true);
    for (let count = 1; count <= 500; count++) world.replay('web@1', 'b@1', count % 2 === 0);
    const answer = await world.canIDeploy('web@1', { ignore: ['c'] });
    expect([answer.verdict, excuses(answer)]).toEqual(['yes', ['replay-missing ignored']]);
    expect((await world.replay('web@1', 'c@1', true).canIDeploy('web@1')).verdict).toBe('yes');
  });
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
    expect([answer.verdict, rules(answer)]).toEqual(['yes', ['nothing-to-check']]);
  });

  test('one that replaces a version that had some is unknown, unless its publisher said so', async () => {
    const world = new World()
      .run('billing@1', reading('id'))
      .publish('billing@2', [])
      .publish('billing@3', [], { noContracts: true });
    expect(await world.canIDeploy('billing@2')).toMatchObject({
      verdict: 'unknown',
      findings: [{ rule: 'contracts-missing' }],
    });
    expect((await world.canIDeploy('billing@3')).verdict).toBe('yes');
  });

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
