import { compare } from './compare';
import { offeredFields } from './offered-fields';
import { avro, offerOf, proto, READ_AT, recordedContract, TOPIC } from './testing/builders';
import { usageOf } from './usage-of';

const record = (fields, name = 'Order') => ({
  type: 'record',
  name,
  fields: Object.entries(fields).map(([field, type]: any) => ({ name: field, ...(type.field ?? { type }) })),
});
const order = (fields, name?) => avro(record(fields, name));
const withDefault = (type, value) => ({ field: { type, default: value } });
const found = (contract, writer, before?) =>
  compare(contract, offerOf(...[writer].flat()), before && offerOf(...[before].flat())).detections.map(
    ({ severity, rule, field, producersAlone }) =>
      [severity, rule, field, producersAlone && "(producer's)"].filter(Boolean).join(' '),
  );

describe('a field that is gone', () => {
  const full = order({ id: 'string', coupon: withDefault('string', '') });
  const trimmed = order({ id: 'string' });

  test.each([
    ['read', { reads: ['coupon'] }, ['break field-missing coupon']],
    ['unread', { reads: ['id'] }, []],
    ['copied', { reads: [{ path: '', maybe: { reason: 'copied' } }] }, ["risk field-missing coupon (producer's)"]],
    ['copied, and ignored', { reads: [{ path: '', maybe: { reason: 'copied' } }], ignores: ['coupon'] }, []],
    [
      'named by untested code',
      { reads: ['id'], mentions: { 'a.ts': { coupon: 3 } } },
      ["risk field-missing coupon (producer's)"],
    ],
  ])('%s', (_name, recorded, expected) => {
    expect(found(recordedContract({ ...recorded, schema: full }), trimmed)).toEqual(expected);
    expect(found(recordedContract(recorded), trimmed, full)).toEqual(expected);
  });

  test('is tolerated only when every interaction says so', () => {
    const tolerant = { reads: [{ path: 'coupon', optional: true }] };
    expect(found(recordedContract(tolerant), trimmed)).toEqual(["risk field-missing coupon (producer's)"]);
    expect(found(recordedContract(tolerant, { reads: ['coupon'] }), trimmed)).toEqual(['break field-missing coupon']);
  });

  test("names the consumer's line and the producer's", () => {
    const [detection] = compare(recordedContract({ reads: ['coupon'], schema: full }), offerOf(trimmed)).detections;
    expect(detection).toMatchObject({
      location: READ_AT,
      schemaLocation: expect.stringMatching(/^event.avsc:\d/),
      witness: { id: '' },
    });
  });
});

describe('the elements of an empty list', () => {
  const withItem = (fields) => order({ items: { type: 'array', items: record(fields, 'Item') } });
  const contract = recordedContract({ reads: ['items'], mentions: { 'a.ts': { sku: 3 } } });
  const before = withItem({ sku: 'string', note: 'string' });

  test('are maybe read where the source names them, and unread elsewhere', () => {
    expect(found(contract, withItem({ note: 'string' }), before)).toEqual([
      "risk field-missing items[].sku (producer's)",
    ]);
    expect(found(contract, withItem({ sku: 'string' }), before)).toEqual([]);
  });
});

describe('a consumer with no schema', () => {
  const time = (logicalType) => order({ at: { type: 'long', logicalType } });
  const status = (...symbols) => order({ at: { type: 'enum', name: 'Status', symbols } });

  test.each([
    ['a changed unit', ['number'], time('timestamp-micros'), time('timestamp-millis'), ['break meaning-changed at']],
    ['a number become a string', ['number'], order({ at: 'string' }), undefined, ['break type-changed at']],
    ['a wider integer', ['number'], order({ at: 'long' }), order({ at: 'int' }), []],
    ['null', ['string'], order({ at: ['null', 'string'] }), undefined, ['risk field-may-be-null at']],
    ['a string become bytes', ['string'], order({ at: 'bytes' }), order({ at: 'string' }), ['break type-changed at']],
    ['a new symbol', ['string'], status('A', 'B', 'C'), status('A', 'B'), ['risk symbol-unknown at']],
    ['old symbols', ['string'], status('A', 'B'), status('A', 'B'), []],
  ])('meets %s', (_name, kinds, writer, before, expected) => {
    expect(found(recordedContract({ reads: [{ path: 'at', kinds }] }), writer, before)).toEqual(expected);
  });
});

test('by position, another name is a rename only where an alias says so', () => {
  const contract = recordedContract({ reads: ['note'], schema: order({ note: 'string' }), decoding: 'fixed' });
  expect(found(contract, order({ coupon: 'string' }))).toEqual(['risk field-renumbered note']);
  expect(found(contract, order({ remark: { field: { type: 'string', aliases: ['note'] } } }))).toEqual([
    'note field-renamed note',
  ]);
});

describe('several event types', () => {
  const placed = order({ id: 'string' }, 'Placed');
  const cancelled = order({ reason: 'string' }, 'Cancelled');

  test('are matched by type, and a new one is a risk', () => {
    expect(found(recordedContract({ reads: ['id'], schema: placed }), [cancelled, placed])).toEqual([
      'risk event-type-unknown',
    ]);
    expect(found(recordedContract({ reads: ['id'] }, { reads: ['reason'] }), [cancelled, placed])).toEqual([]);
  });

  test('may be the branches of one union', () => {
    const [gone, kept] = [record({ reason: 'string' }, 'Cancelled'), record({ id: 'string' }, 'Placed')];
    const contract = recordedContract({ reads: ['id'], schema: placed }, { reads: ['reason'], schema: cancelled });
    const before = avro([kept, gone]);
    expect(found(contract, before)).toEqual([]);
    expect(found(contract, avro([record({}, 'Placed'), gone]), before)).toEqual(['break field-missing id']);
    expect(found(contract, avro([kept]), before)).toEqual(["risk event-type-missing (producer's)"]);
    expect(usageOf(contract, offerOf(before)).fields.size).toBe(2);
  });

  test("are matched by an Avro reader's alias", () => {
    const schema = avro({ ...record({ id: withDefault('string', '') }, 'Accepted'), aliases: ['Placed'] });
    const contract = recordedContract({ reads: ['id'], schema }, { reads: ['reason'], schema: cancelled });
    expect(found(contract, [cancelled, placed])).toEqual([]);
    expect(found(contract, [cancelled, order({}, 'Placed')], [cancelled, placed])).toEqual(['break field-missing id']);
  });

  test('are held by a schema that resembles one under another name', () => {
    const types = (fields) =>
      ['Placed', 'Cancelled'].map((type) =>
        proto(`syntax = "proto3"; message Placed { ${fields} } message Cancelled { string reason = 1; }`, type),
      );
    const schema = proto('syntax = "proto3"; message View { int32 total = 2; }');
    const contract = recordedContract({ reads: ['total'], schema });
    const before = types('string id = 1; int32 total = 2;');
    expect(found(contract, types('string id = 1;'), before)).toContain('break field-missing total');
    expect(usageOf(contract, offerOf(...before)).fields.size).toBe(1);
  });

  test('are told apart by a discriminator, where a test names none', () => {
    const tagged = (tag, n) => order({ type: { type: 'enum', name: 'Tag', symbols: [tag] }, n }, tag);
    const reading = (tag, kind) => ({
      reads: [
        { path: 'type', symbols: [tag] },
        { path: 'n', kinds: [kind] },
      ],
    });
    const contract = recordedContract(reading('a', 'number'), reading('b', 'string'));
    expect(found(contract, [tagged('a', 'int'), tagged('b', 'string')])).toEqual([]);
  });

  test("need not have each other's fields, though one handler names them all", () => {
    const maybe = (path) => ({ path, maybe: { reason: 'untested-code' } });
    const contract = recordedContract(
      { type: 'Placed', reads: ['id', maybe('reason')] },
      { type: 'Cancelled', reads: ['reason', maybe('id')] },
    );
    expect(found(contract, [cancelled, placed])).toEqual([]);
  });
});

describe('a description', () => {
  const described = (doc) => order({ id: 'string', amount: { field: { type: 'int', doc } } });

  test.each([['In cents'], [undefined]])(
    'that was %s is a note to those who read the field, and to no others',
    (doc) => {
      const [before, after] = [described(doc), described('In euros')];
      expect(found(recordedContract({ reads: ['amount'] }), after, before)).toEqual(['note doc-changed amount']);
      expect(found(recordedContract({ reads: ['id'] }), after, before)).toEqual([]);
    },
  );
});

describe('a test of a tombstone', () => {
  const unseen = { fields: [{ path: 'coupon', maybe: { reason: 'untested-code' as const } }] };
  const tombstone = { reads: [], tombstone: true as const, unseen };
  const [before, after] = [order({ id: 'string', coupon: 'string' }), order({ id: 'string' })];

  test('holds what the source names, unless another test shows the message', () => {
    expect(found(recordedContract(tombstone), before, before)).toEqual([]);
    expect(found(recordedContract(tombstone), after, before)).toEqual(["risk field-missing coupon (producer's)"]);
    expect(found(recordedContract(tombstone, { reads: ['id'] }), after, before)).toEqual([]);
  });

  test('holds it where there is no schema too', () => {
    const { unlisted } = usageOf(recordedContract(tombstone), offerOf());
    expect(unlisted).toMatchObject([{ path: 'coupon', use: 'maybe-read' }]);
  });
});

describe("another library's contract", () => {
  const body = { kind: 'json', value: { id: 'o-1' } };
  const declared = {
    consumer: 'crm',
    producer: 'checkout',
    interactions: [{ kind: 'message', description: 'x', states: [], topic: TOPIC, body }],
  };

  test("takes a map's example for any of its keys", () => {
    const rules = { body: { '$.fees': { combine: 'AND', matchers: [{ match: 'values' }] } } };
    const [interaction] = declared.interactions;
    const fees = { ...interaction, rules, body: { kind: 'json', value: { fees: { fuel: 1 } } } };
    const after = order({ fees: { type: 'map', values: 'string' } });
    expect(found({ ...declared, interactions: [fees] }, after)).toEqual(['break type-changed fees.*']);
  });

  test('reads what it lists, through the baseline schema', () => {
    const before = order({ id: 'string', total: 'int' });
    expect(found(declared, order({ total: 'int' }))).toEqual(['break field-missing id']);
    expect(found(declared, order({ id: 'string' }), before)).toEqual(['break field-missing total']);
  });
});

describe('shared types', () => {
  test('make a read at one path a use at all of them', () => {
    const offer = offerOf(order({ home: record({ zip: 'string', city: 'string' }, 'Address'), work: 'Address' }));
    const { fields } = usageOf(recordedContract({ reads: ['home.zip'] }), offer);
    expect(
      offeredFields(offer)
        .filter(({ id }) => fields.has(id))
        .map(({ path }) => path),
    ).toEqual(['home', 'home.zip', 'work.zip']);
  });

  test('are walked once, however many paths lead to them', () => {
    const tower = (leaf) => {
      let type: any = record({ leaf }, 'T0');
      for (let level = 1; level <= 40; level++) type = record({ a: type, b: `T${level - 1}` }, `T${level}`);
      return avro(type);
    };
    const copier = recordedContract({ reads: [{ path: '', maybe: { reason: 'copied' } }] });
    expect(found(copier, tower('string'), tower('int'))).toHaveLength(1);
    expect(offeredFields(offerOf(tower('int'))).length).toBeLessThan(6000);
  });
});
