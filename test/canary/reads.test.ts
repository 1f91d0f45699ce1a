import { eachLike, integer, like, nullable, oneOf, optional, regex } from 'readset';
import { avroBytes, avroRecord, container, dump, framed, jsonLines } from './testing/record-files';
import { consumerOf } from './testing/try-canary';

describe('in Avro', () => {
  const V1 = avroRecord('Order', { id: 'string' });
  const V2 = avroRecord('Order', { id: 'string', tax: { type: 'long', default: 0 } });
  const records = dump(
    framed(1, avroBytes(V1, { id: 'a' })),
    ...[0, 0, 9].map((tax) => framed(2, avroBytes(V2, { id: 'b', tax }))),
  );
  const defaulted = 'note field-defaulted tax 2';

  test.each([
    ['resolve', like(1), 'no', ['break field-missing tax 1', defaulted]],
    ['resolve', optional(1), 'yes', [defaulted, 'note field-missing tax 1']],
    ['writer', like(1), 'no', ['break field-missing tax 1', defaulted]],
    ['fixed', optional(1), 'no', ['break undecodable tax 1', defaulted]],
  ])('a field that older records lack, decoded by %s (%#)', async (decoding, tax, verdict, lines) => {
    const canary = await consumerOf({ schema: V2, decoding, content: { id: 'a', tax }, reads: (event) => event.tax });
    const answer = await canary(records, { registry: { 1: V1, 2: V2 } });
    expect(answer).toMatchObject({
      verdict,
      lines,
      writers: [{ schemaId: 1 }, { records: 3, absent: 0, defaulted: 2 }],
    });
  });

  test('an unread field may be absent', async () => {
    const canary = await consumerOf({ schema: V2, content: like({ id: 'a', tax: 1 }), reads: (event) => event.id });
    expect(await canary(container(V1, [[{ id: 'a' }]]))).toMatchObject({ verdict: 'yes', findings: [] });
  });

  test('absence is tolerated only when every test says so', async () => {
    const tests = [optional(1), like(1)].map((tax) => ({ content: { tax }, reads: (event) => event.tax }));
    expect((await (await consumerOf(...tests))(container(V1, [[{ id: 'a' }]]))).verdict).toBe('no');
  });

  test('an unknown symbol fails every record, since the decoder refuses the schema', async () => {
    const withSymbols = (...symbols) => avroRecord('Order', { status: { type: 'enum', name: 'Status', symbols } });
    const canary = await consumerOf({
      schema: withSymbols('PAID'),
      content: { status: 'PAID' },
      reads: (event) => event.status,
    });
    const answer = await canary(
      container(withSymbols('PAID', 'LOST'), [['PAID', 'LOST', 'PAID'].map((status) => ({ status }))]),
    );
    expect(answer).toMatchObject({ failed: 3, lines: ['break undecodable status 3'] });
  });

  test('a read inside a branch of a union is held against that branch alone', async () => {
    const paidBy = (card) =>
      avroRecord('Order', { by: [avroRecord('Card', card), avroRecord('Bank', { iban: 'string' })] });
    const canary = await consumerOf({
      schema: paidBy({ last4: { type: 'string', default: '' } }),
      content: like({ by: { Card: { last4: '4242' } } }),
      reads: (event) => event.by.Card?.last4,
    });
    const answer = await canary(container(paidBy({}), [[{ by: { Card: {} } }, { by: { Bank: { iban: 'x' } } }]]));
    expect(answer.lines).toEqual(['break field-missing by.Card.last4 1']);
  });

  test('another unit decodes, and is still a no', async () => {
    const timed = (logicalType) => avroRecord('Order', { at: { type: 'long', logicalType } });
    const canary = await consumerOf({
      schema: timed('timestamp-millis'),
      content: like({ at: 1 }),
      reads: (event) => event.at,
    });
    expect((await canary(container(timed('timestamp-micros'), [[{ at: 1 }]]))).lines).toEqual([
      'break meaning-changed at 1',
    ]);
  });

  test('each event type goes to its own test', async () => {
    const [refund, audit] = [avroRecord('Refund', { sum: 'long' }), avroRecord('Audit', {})];
    const canary = await consumerOf(
      { schema: V1, content: { id: 'a' }, reads: (event) => event.id },
      { schema: refund, content: { sum: 1 }, reads: (event) => event.sum },
    );
    const mixed = dump(framed(1, avroBytes(V1, { id: 'a' })), framed(2, [2]), framed(3));
    const answer = await canary(mixed, { registry: { 1: V1, 2: refund, 3: audit } });
    expect(answer).toMatchObject({ verdict: 'no', lines: ['risk event-type-unknown 1'] });
  });

  describe("a value that the consumer's own decoder has not checked", () => {
    const order = (symbols: string[]) =>
      avroRecord('Order', { amount: 'int', status: { type: 'enum', name: 'Status', symbols } });
    const reading = { content: like({ amount: 1, status: 'NEW' }), reads: (event) => [event.amount, event.status] };
    const refunded = { amount: 1, status: 'REFUNDED' };

    test.each([
      [{}, { amount: -(2 ** 31), status: 'PAID' }, []],
      [{}, { amount: 2 ** 31, status: 'PAID' }, ['risk values-widened amount 1']],
      [{}, refunded, ['risk symbol-unknown status 1']],
      [{ default: 'NEW' }, refunded, []],
    ])('in JSON Lines: %j, %j', async (more, record, lines) => {
      const schema = order(['NEW', 'PAID']);
      Object.assign(schema.fields[1].type, more);
      expect((await (await consumerOf({ ...reading, schema }))(jsonLines(record))).lines).toEqual(lines);
    });

    test("from the writer's schema alone", async () => {
      const canary = await consumerOf({ ...reading, schema: order(['NEW']), decoding: 'writer' });
      const written = container(order(['NEW', 'REFUNDED']), [[refunded, { amount: 1, status: 'NEW' }]]);
      expect((await canary(written)).lines).toEqual(['risk symbol-unknown status 1']);
    });
  });

  test("records in Avro's JSON encoding are read by name", async () => {
    const schema = avroRecord('Order', { id: 'string', coupon: ['null', 'string'] });
    const canary = await consumerOf({
      schema,
      content: { id: 'a', coupon: nullable('X') },
      reads: (event) => event.coupon,
    });
    const answer = await canary(
      jsonLines({ id: 'a', coupon: { string: 'X' } }, { id: 'a', coupon: null }, { coupon: 'X' }),
    );
    expect(answer.lines).toEqual(['break undecodable 1']);
  });
});

describe('in Protobuf', () => {
  const proto = (fields: string, others = '') => `syntax = "proto3"; ${others} message Order { ${fields} }`;
  const own = {
    schema: proto('int32 amount_cents = 1;'),
    content: like({ amountCents: 1 }),
    reads: (event) => event.amountCents,
  };

  test("records with no indexes, as KafkaJS's registry client writes them, are of the first message", async () => {
    const registry = { 1: proto('int32 amount_cents = 1; string id = 2;') };
    const records = dump(framed(1, [8, 2, 0x12, 2], 'bd'), framed(1, [0x12, 1], 'a', [8, 5]), framed(1, [0], [8, 5]));
    expect(await (await consumerOf(own))(records, { registry })).toMatchObject({ verdict: 'yes', findings: [] });
  });

  test('a count of indexes that could be a tag is a count where the file nests that deep', async () => {
    const registry = {
      1: `syntax = "proto3"; message A { message B { message C { message Order { int32 amount_cents = 1; } } } }`,
    };
    const answer = await (await consumerOf(own))(dump(framed(1, [8, 0, 0, 0, 0], [8, 5])), { registry });
    expect(answer).toMatchObject({ verdict: 'yes', writers: [{ schema: 'schema 1 (A.B.C.Order)' }] });
  });

  test('message indexes pick the writer, and a zero is told from a field that the writer lacks', async () => {
    const registry = { 1: proto('int32 amount_cents = 1;', 'message Other { message Order { string id = 2; } }') };
    const records = dump(framed(1, [2, 2], [8, 5]), framed(1, [2, 2]), framed(1, [4, 0, 0]), framed(1, [2, 8]));
    const answer = await (await consumerOf(own))(records, { registry });
    expect(answer.lines).toEqual([
      'break field-missing amountCents 1',
      'break undecodable 1',
      'note field-defaulted amountCents 1',
    ]);
  });

  test('only the values that do not fit are counted as cut short', async () => {
    const records = dump(framed(1, [0], [8, 5]), framed(1, [0], [8, 0x81, 0x80, 0x80, 0x80, 0x20]));
    const answer = await (await consumerOf(own))(records, { registry: { 1: proto('int64 amount_cents = 1;') } });
    expect(answer.lines).toEqual(['break value-truncated amountCents 1']);
  });

  test.each([
    [{ total: '9007199254740993', rate: 'NaN', state: 'PAID', at: '2027-01-09T10:00:00Z', tags: ['a'] }, []],
    [{ total: 5, rate: '1e3', state: 1, at: { seconds: '1' }, tags: [] }, []],
    [{ total: 'five', rate: true, state: {}, at: '', tags: 'a' }, ['rate', 'state', 'tags', 'total']],
    [{ total: 1.5, at: '', tags: [7] }, ['tags[]', 'total']],
  ])("JSON Lines are held to the forms of Protobuf's JSON (%#)", async (record, retyped) => {
    const canary = await consumerOf({
      schema: proto(
        'int64 total = 1; double rate = 2; State state = 3; google.protobuf.Timestamp at = 4; repeated string tags = 5;',
        'import "google/protobuf/timestamp.proto"; enum State { NONE = 0; PAID = 1; }',
      ),
      content: like({ total: 1, rate: 0.5, state: 'PAID', at: { seconds: 1 }, tags: eachLike('a') }),
      reads: ({ total, rate, state, at, tags }) => [total, rate, state, at, tags[0]],
    });
    const { lines } = await canary(jsonLines(record));
    const breaks = lines.filter((line) => line.startsWith('break'));
    expect(breaks).toEqual(retyped.map((field) => `break type-changed ${field} 1`));
  });

  test('records of another format fail', async () => {
    const answer = await (await consumerOf(own))(container(avroRecord('Order', {}), [[{}, {}]]));
    expect(answer).toMatchObject({ verdict: 'no', failed: 2 });
  });
});

describe('in JSON', () => {
  test.each([
    [{ items: [{ sku: 'a' }], note: null }, []],
    [{ items: [], note: 'x' }, []],
    [{ items: [{}, {}], note: 'x' }, ['break field-missing items[].sku 1']],
    [{ items: [{ sku: null }], note: 'x' }, ['break field-null items[].sku 1']],
    [{ items: { sku: 'a' }, note: 'x' }, ['break type-changed items 1']],
    [{ items: [] }, ['break field-missing note 1']],
    [null, ['break field-null 1']],
    [7, ['break type-changed 1']],
  ])('%j', async (record, lines) => {
    const content = { items: eachLike({ sku: 'a' }), note: nullable('x') };
    const canary = await consumerOf({ content, reads: (event) => [event.note, event.items.map((item) => item.sku)] });
    const text = JSON.stringify(record);
    expect((await canary(`${text}\n`)).lines).toEqual(lines);
    expect((await canary(dump(Buffer.from(text)))).lines).toEqual(lines);
    expect((await canary(dump(framed(1, text)), { registry: { 1: { type: 'object' } } })).lines).toEqual(lines);
  });

  test("a field named like one of every object's own is still absent", async () => {
    const canary = await consumerOf({ content: like({ constructor: 'a' }), reads: (event) => event.constructor });
    expect((await canary('{}\n')).lines).toEqual(['break field-missing constructor 1']);
  });

  test.each([[[undefined, undefined]], [['Paid', 'Refunded']]])(
    'a type field tells events apart (%j)',
    async (types) => {
      const canary = await consumerOf(
        { type: types[0], content: like({ type: 'paid', amount: 1 }), reads: (event) => [event.type, event.amount] },
        { type: types[1], content: like({ type: 'refunded', why: 'x' }), reads: (event) => [event.type, event.why] },
      );
      const answer = await canary(
        jsonLines({ type: 'paid', amount: 1 }, { type: 'refunded', why: 'x' }, { type: 'refunded', amount: 1 }),
      );
      // Both readers stand in this one test, so each event may also read the other's field, which is only a note.
      expect(answer.lines.filter((line) => !line.startsWith('note'))).toEqual(['break field-missing why 1']);
    },
  );
});

describe('the values of JSON records', () => {
  test("are held to the tests' matchers, and never to a bare example", async () => {
    const canary = await consumerOf({
      content: {
        id: regex(/o-\d+/, 'o-1'),
        status: oneOf('PAID', 'SENT'),
        items: eachLike({ count: optional(integer(1)) }),
        note: 'bare',
        unread: regex(/x/, 'x'),
      },
      reads: (event) => [event.id, event.status, event.note, event.items.map((item) => item.count)],
    });
    const order = { id: 'o-22', status: 'SENT', items: [{ count: 2 }], note: 'other', unread: 'y' };
    expect(await canary(jsonLines(order))).toMatchObject({ verdict: 'yes', lines: [] });
    const changes = [{ id: '22' }, { status: 'LOST' }, { items: [{ count: 1 }, { count: 1.5 }] }];
    expect(await canary(jsonLines(...changes.map((change) => ({ ...order, ...change }))))).toMatchObject({
      verdict: 'no',
      lines: ['risk symbol-unknown status 1', 'risk values-widened id 1', 'risk values-widened items[].count 1'],
    });
  });

  test("are held to the consumer's own schema", async () => {
    const properties = {
      status: { enum: ['PAID', 'SENT', 'BACK'] },
      total: { type: 'integer', minimum: 0 },
      unread: { type: 'string', maxLength: 1 },
    };
    const canary = await consumerOf({
      schema: { type: 'object', properties, additionalProperties: false },
      content: { status: oneOf('PAID', 'SENT'), total: like(1) },
      reads: (event) => [event.status, event.total],
    });
    const order = { status: 'BACK', total: 7, unread: 'long' };
    expect(await canary(jsonLines(order))).toMatchObject({ verdict: 'yes', lines: [] });
    const changes = [{ status: 'LOST' }, { total: -1 }, { total: 0.5 }, { added: 1 }];
    expect((await canary(jsonLines(...changes.map((change) => ({ ...order, ...change }))))).lines).toEqual([
      'break undecodable 1',
      'risk symbol-unknown status 1',
      'risk values-widened total 2',
    ]);
  });
});
