import { MAYBE_COUPON, OPTIONAL_COUPON, PLAIN, WITH_COUPON } from './testing/orders';
import {
  blockers,
  calling,
  DAY,
  day,
  message,
  OPERATION,
  ordersApi,
  reading,
  record,
  TOPIC,
  World,
  writing,
} from './testing/world';

const ownSchema = record({ id: 'string', coupon: 'string' });

describe('a field', () => {
  test.each([
    ['reads it', reading('coupon')],
    ['tolerates its absence', reading(OPTIONAL_COUPON)],
    ['may read it', reading(MAYBE_COUPON)],
    ['copies the payload', reading({ path: '', maybe: { reason: 'copied' } })],
    ['needs it to decode', { reads: ['id'], schema: ownSchema }],
    ['decodes by position', { reads: ['id'], schema: ownSchema, decoding: 'fixed' }],
  ])('stays while a consumer %s, and through the grace period; the three gates agree', async (_name, need: any) => {
    const world = new World()
      .run('checkout@1', WITH_COUPON)
      .publish('checkout@2', PLAIN, { branch: 'trim' })
      .run('billing@1', need);
    const answers = () => Promise.all([world.canIDrop('coupon'), world.verify(PLAIN), world.canIDeploy('checkout@2')]);
    const outcomes = async () => (await answers()).map(({ verdict, safeAfter }) => [verdict, safeAfter]);
    expect(await outcomes()).toEqual(Array(3).fill(['no', undefined]));
    world.wait(1).run('billing@2', reading('id')).wait(1);
    expect(await outcomes()).toEqual(Array(3).fill(['no', day(8)]));
    expect((await answers()).map(({ findings }) => findings[0].severity)).toEqual(['risk', 'risk', 'risk']);
    world.wait(6);
    expect(await outcomes()).toEqual(Array(3).fill(['yes', undefined]));
  });

  test("stays while it is read in another topic's copy of its Avro record", async () => {
    const to = { type: 'record', name: 'Address', fields: [{ name: 'zip', type: 'string' }] };
    const topic = (main) => {
      const { files, ...source } = record({ id: 'string', to });
      return { schemas: [{ ...source, main, files: { [main]: files[source.main] } }] };
    };
    const world = new World()
      .run('checkout@1', { topics: { [TOPIC]: topic('orders.avsc'), returns: topic('returns.avsc') } })
      .run('billing@1', reading('id', 'to.zip'));
    expect((await world.canIDrop('to.zip', { channel: 'returns' })).verdict).toBe('no');
    expect((await world.canIDrop('id', { channel: 'returns' })).verdict).toBe('yes');
  });

  test('stays for the head of a main branch, with its line', async () => {
    const world = new World()
      .run('checkout@1', WITH_COUPON)
      .run('billing@1', reading('id'))
      .publish('billing@2', reading('coupon'));
    const { findings } = await world.canIDrop('coupon');
    expect(findings).toMatchObject([
      { rule: 'still-used', consumerVersion: '2', channel: TOPIC, location: 'src/handler.ts:7' },
    ]);
  });

  test('stays while a newer head has yet to say what it consumes', async () => {
    const world = new World()
      .run('checkout@1', WITH_COUPON)
      .publish('billing@1', reading('coupon'))
      .publish('billing@2', []);
    expect(blockers(await world.canIDrop('coupon'))).toEqual(['still-used billing@1 checkout coupon']);
    expect((await world.publish('billing@3', [], { noContracts: true }).canIDrop('coupon')).verdict).toBe('yes');
  });

  const address = {
    type: 'record',
    name: 'Address',
    fields: ['city', 'zip'].map((name) => ({ name, type: 'string' })),
  };
  test.each([
    ['shipTo.zip', 'no'],
    ['billTo.zip', 'no'],
    ['billTo', 'no'],
    ['shipTo', 'yes'],
    ['billTo.city', 'yes'],
  ])('when billTo.zip is read, dropping %s is a %s', async (field, verdict) => {
    const world = new World()
      .run('checkout@1', writing(record({ shipTo: address, billTo: 'Address' })))
      .run('billing@1', reading('billTo.zip'));
    expect((await world.canIDrop(field)).verdict).toBe(verdict);
  });

  test('each answer names the next step', async () => {
    const world = new World().run('checkout@1', WITH_COUPON).run('billing@1', { reads: ['coupon'], schema: ownSchema });
    const step = async () => (await world.canIDrop('coupon')).nextStep;
    expect(await step()).toMatch(/deprecated.*billing/);
    world.run('billing@2', { reads: ['id'], schema: ownSchema });
    expect(await step()).toMatch(/reader schema of billing/);
    world.run('billing@3', reading('id'));
    expect(await step()).toContain(day(7).slice(0, 10));
  });

  test.each(['gift_note', 'giftNote'])('in Protobuf, %s comes with the line that reserves it', async (field) => {
    const schema = message('string id = 1; string gift_note = 7;');
    const answer = await new World()
      .run('checkout@1', writing(schema))
      .run('billing@1', { reads: ['id'], schema })
      .canIDrop(field);
    expect([answer.verdict, answer.nextStep]).toEqual([
      'yes',
      expect.stringContaining('reserved 7; reserved "gift_note";'),
    ]);
  });

  test('is asked about on one channel, or on all', async () => {
    const world = new World()
      .run('checkout@1', { ...WITH_COUPON, openapi: ordersApi(['id', 'coupon']) })
      .run('web@1', calling('coupon'));
    const verdicts = [undefined, TOPIC, 'get /orders/:id'].map(
      async (channel) => (await world.canIDrop('coupon', { channel })).verdict,
    );
    expect(await Promise.all(verdicts)).toEqual(['no', 'yes', 'no']);
  });

  test('with no OpenAPI file, the contracts say what is used', async () => {
    const world = new World()
      .run('checkout@1', [])
      .run('web@1', { ...calling('total'), mentions: { 'src/cart.ts': { tax: 3 } } });
    for (const field of ['total', 'tax'])
      expect((await world.canIDrop(field, { channel: OPERATION })).verdict).toBe('no');
  });

  test('a declared message that names no topic holds its fields on any', async () => {
    const interaction = {
      kind: 'message',
      description: 'an order',
      states: [],
      body: { kind: 'json', value: { coupon: 'A' } },
    };
    const contracts = [{ consumer: 'billing', producer: 'checkout', interactions: [interaction] }];
    const world = new World().run('checkout@1', WITH_COUPON).run('billing@1', [], { contracts });
    const verdicts = ['coupon', 'id', undefined].map(
      async (field) => (await world.canIDrop(field, { channel: TOPIC })).verdict,
    );
    expect(await Promise.all(verdicts)).toEqual(['no', 'yes', 'unknown']);
  });

  test.each([
    [{ field: 'cupon' }, 'coupon'],
    [{ channel: 'orders.order-place' }, TOPIC],
    [{ producer: 'chekout' }, 'checkout'],
  ])('%j is an error that suggests %s', async (more, nearest) => {
    const asked = new World().run('checkout@1', WITH_COUPON).canIDrop('id', more);
    await expect(asked).rejects.toMatchObject({
      code: 'unknown-name',
      message: expect.stringContaining(`Nearest: ${nearest}`),
    });
  });
});

describe('the grace period', () => {
  const kept = (retentionMs) => ({ topics: { [TOPIC]: { schemas: [ownSchema], retentionMs } } });

  test.each([
    ["is the topic's retention", kept(30 * DAY), reading, 30],
    ['is 7 days where that is forever', kept(undefined), reading, 7],
    ['is 7 days for HTTP', { ...kept(30 * DAY), openapi: ordersApi(['id', 'coupon']) }, calling, 7],
    ['can be set', { ...kept(DAY), graceMs: 45 * DAY }, reading, 45],
  ])('%s', async (_name, offer, need, days) => {
    const world = new World().run('checkout@1', offer).run('billing@1', need('coupon')).run('billing@2', need('id'));
    expect((await world.wait(days - 1).canIDrop('coupon')).safeAfter).toBe(day(days));
  });

  const lately = () =>
    new World().run('checkout@1', WITH_COUPON).run('billing@1', reading('coupon')).run('billing@2', reading('id'));

  test('holds back only removals', async () => {
    expect((await lately().verify(writing(record({ id: 'string', coupon: ['null', 'string'] })))).verdict).toBe('yes');
  });

  test('does not hold back a field that the departed version never used, whatever else changes', async () => {
    const world = new World()
      .run('checkout@1', WITH_COUPON)
      .run('billing@1', { reads: ['id'], schema: record({ id: 'string' }) })
      .run('billing@2', reading());
    expect(blockers(await world.verify(writing(record({ id: 'long' }))))).toEqual([]);
  });

  test.each(['field-missing', 'within-grace'])('is a risk, and so can be accepted as %s', async (rule) => {
    expect((await lately().verify(PLAIN, { accept: [{ field: 'coupon', rule, reason: 'no rollback' }] })).verdict).toBe(
      'yes',
    );
  });
});

describe('a channel', () => {
  const second = { 'orders.v2': PLAIN.topics[TOPIC] };

  test('a topic can go once its consumers have moved and the grace period is over', async () => {
    const world = new World().run('checkout@1', { topics: { ...PLAIN.topics, ...second } }).run('billing@1', reading());
    expect(blockers(await world.canIDrop(undefined, { channel: TOPIC }))).toEqual(['still-used billing@1 checkout']);
    world.run('billing@2', { reads: ['id'], topic: 'orders.v2' });
    expect((await world.canIDrop(undefined, { channel: TOPIC })).safeAfter).toBe(day(7));
    expect((await world.verify({ topics: second })).safeAfter).toBe(day(7));
    expect((await world.wait(7).canIDrop(undefined, { channel: TOPIC })).verdict).toBe('yes');
  });

  test('or when another live producer writes it', async () => {
    const world = new World().run('checkout@1', PLAIN).run('kiosk@1', PLAIN).run('billing@1', reading('id'));
    expect((await world.canIDrop(undefined, { channel: TOPIC })).verdict).toBe('yes');
  });

  test('an operation can go when nobody calls it', async () => {
    const world = new World().run('checkout@1', { ...PLAIN, openapi: ordersApi([]) }).run('billing@1', reading('id'));
    expect((await world.canIDrop(undefined, { channel: OPERATION })).verdict).toBe('yes');
    expect((await world.run('web@1', calling()).canIDrop(undefined, { channel: OPERATION })).verdict).toBe('no');
  });
});

test('fields sets every field against every consumer', async () => {
  const schema = message('string a = 1; string b = 2; string c = 3; string d = 4 [deprecated = true];');
  const world = new World()
    .run('checkout@1', writing(schema))
    .run('billing@1', reading('a', 'd'))
    .run('billing@2', reading('a'));
  const answer = await world.run('email@1', reading({ path: 'b', maybe: { reason: 'untested-code' } })).fields();
  expect(answer.consumers).toEqual(['billing', 'email']);
  expect(
    answer.fields.map((row) => [row.field, row.consumers.map(({ use }) => use), row.unread, row.deprecated, row.drop]),
  ).toEqual([
    ['a', ['read', 'unread'], false, false, { verdict: 'no' }],
    ['b', ['unread', 'maybe-read'], false, false, { verdict: 'no' }],
    ['c', ['unread', 'unread'], true, false, { verdict: 'yes' }],
    ['d', ['unread', 'unread'], true, true, { verdict: 'no', safeAfter: day(7) }],
  ]);
});
