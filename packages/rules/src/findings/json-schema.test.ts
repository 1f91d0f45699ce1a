import { compare } from './compare';
import { jsonSchema, offerOf, recordedContract } from './testing/builders';

const object = (properties, more = {}) => ({ type: 'object', properties, required: Object.keys(properties), ...more });
const [string, integer, number] = ['string', 'integer', 'number'].map((type) => ({ type }));
const order = (a, more = {}) => object({ id: string, a }, more);
const list = (items) => ({ type: 'array', items });
const map = (values) => ({ type: 'object', additionalProperties: values });
const card = object({ kind: { const: 'card' }, last4: string });
const bank = object({ kind: { const: 'bank' }, iban: string });
const readsCard = [{ path: 'a.kind', kinds: ['string'], symbols: ['card'] }, 'a.last4'];

function findings(before, after, reads, schema) {
  const contract = recordedContract({ reads, schema: schema && jsonSchema(schema) });
  const { detections } = compare(contract, offerOf(jsonSchema(after)), offerOf(jsonSchema(before)));
  return detections
    .filter(({ severity }) => severity !== 'note')
    .map(({ severity, rule, field }) => `${severity} ${rule} ${field}`);
}

describe.each([
  ['by name', false],
  ['with the old schema as its own', true],
])('a consumer that reads %s', (_how, hasSchema) => {
  test.each([
    ['a property is added', order(string), object({ id: string, a: string, b: string }), ['a'], []],
    ['an unread one goes', order(string), object({ id: string }), ['id'], []],
    ['an unread one is retyped', order(string), order(integer), ['id'], []],
    ['a read one goes', order(string), object({ id: string }), ['a'], ['break field-missing a']],
    [
      'it goes from an openly open object',
      order(string),
      object({ id: string }, { additionalProperties: true }),
      ['a'],
      ['break field-missing a'],
    ],
    [
      'it goes, and had a default',
      order({ ...string, default: '' }),
      object({ id: string }),
      ['a'],
      ['break field-missing a'],
    ],
    [
      "a tuple's items change places",
      order({ type: 'array', prefixItems: [string, integer] }),
      order({ type: 'array', prefixItems: [integer, string] }),
      ['a[]'],
      ['break type-changed a'],
    ],
    ['it becomes optional', order(string), order(string, { required: [] }), ['a'], ['risk field-may-be-absent a']],
    ['which is tolerated', order(string), order(string, { required: [] }), [{ path: 'a', optional: true }], []],
    ['it becomes nullable', order(string), order({ type: ['string', 'null'] }), ['a'], ['risk field-may-be-null a']],
    ['a number becomes a string', order(number), order(string), ['a'], ['break type-changed a']],
    ['a number becomes an integer', order(number), order(integer), ['a'], []],
    ['a string becomes an enum', order(string), order({ enum: ['x'] }), ['a'], []],
    ['a symbol is added', order({ enum: ['x'] }), order({ enum: ['x', 'y'] }), ['a'], ['risk symbol-unknown a']],
    ['a symbol is removed', order({ enum: ['x', 'y'] }), order({ enum: ['x'] }), ['a'], []],
    [
      'an enum gains descriptions',
      order({ enum: ['x', 'y'] }),
      order({ oneOf: [{ const: 'y' }, { const: 'x' }] }),
      ['a'],
      [],
    ],
    [
      'a time becomes a date',
      order({ ...string, format: 'date-time' }),
      order({ ...string, format: 'date' }),
      ['a'],
      ['break meaning-changed a'],
    ],
    [
      'a pattern narrows',
      order({ ...string, pattern: '^\\w+$' }),
      order({ ...string, pattern: '^[a-z]+$' }),
      ['a'],
      [],
    ],
    [
      "a map's keys no longer include a read one",
      order(map(string)),
      order({ ...map(string), propertyNames: { pattern: '^[A-Z]+$' } }),
      ['a.b'],
      ['break field-missing a.b'],
    ],
    [
      'it is split into allOf',
      order(string),
      { allOf: [object({ id: string }), object({ a: string })] },
      ['a', 'id'],
      [],
    ],
    [
      'an object becomes a list',
      order(object({ b: string })),
      order(list(object({ b: string }))),
      ['a.b'],
      ['break type-changed a'],
    ],
    [
      "an item's property goes",
      order(list(object({ b: string }))),
      order(list(object({ c: string }))),
      ['a[].b'],
      ['break field-missing a[].b'],
    ],
    ["a map's values are retyped", order(map(number)), order(map(string)), ['a.*'], ['break type-changed a.*']],
    [
      'one object is split into variants',
      order(object({ kind: { enum: ['card', 'bank'] }, last4: string, iban: string })),
      order({ oneOf: [card, bank] }),
      readsCard,
      [],
    ],
    ['variants are reordered', order({ oneOf: [card, bank] }), order({ oneOf: [bank, card] }), readsCard, []],
    [
      'a variant loses a read property',
      order({ oneOf: [card, bank] }),
      order({ oneOf: [object({ kind: { const: 'card' } }), bank] }),
      readsCard,
      ['break field-missing a.last4'],
    ],
    [
      'another variant loses one',
      order({ oneOf: [card, bank] }),
      order({ oneOf: [card, object({ kind: { const: 'bank' } })] }),
      readsCard,
      [],
    ],
    [
      'a variant is added',
      order({ oneOf: [card] }),
      order({ oneOf: [card, bank] }),
      readsCard,
      ['risk symbol-unknown a.kind'],
    ],
    [
      'one of two others is demanded',
      order(string),
      order(string, { anyOf: [{ required: ['x'] }, { required: ['y'] }] }),
      ['a'],
      [],
    ],
  ])('%s', (_change, before, after, reads, expected) => {
    expect(findings(before, after, reads, hasSchema ? before : undefined)).toEqual(expected);
  });

  test.each([
    ['its object becomes free-form', order(object({ b: string })), order({ type: 'object' })],
    ['its object becomes a map', order(object({ b: string })), order(map(string))],
    ['its object may be anything', order(object({ b: string })), order({})],
    [
      'it goes from an object with typed extras',
      order(object({ b: string, c: string }, map(string))),
      order(object({ c: string }, map(string))),
    ],
    ['its last property goes', order(object({ b: string })), order(object({}))],
  ])('is told of a read property when %s', (_change, before, after) => {
    expect(findings(before, after, ['a.b'], hasSchema ? before : undefined)).toContainEqual(
      expect.stringMatching(/ a(\.b)?$/),
    );
  });
});

describe("a consumer's own schema", () => {
  const closed = { additionalProperties: false };
  test.each([
    [
      'is closed to a new property',
      order(string, closed),
      object({ id: string, a: string, b: string }),
      ['id'],
      ['break undecodable b'],
    ],
    [
      'is closed further in',
      order(list(object({}, closed))),
      order(list(object({ b: string }))),
      ['id'],
      ['break undecodable a[].b'],
    ],
    ['is closed, and the writer merely open', order(string, closed), order(string), ['a'], []],
    [
      'allows it by a pattern',
      object({ id: string }, { ...closed, patternProperties: { '^a': {} } }),
      order(string),
      ['id'],
      [],
    ],
    ['has an integer for a number', order(integer), order(number), ['a'], ['break value-truncated a']],
    [
      'has a lower bound',
      order({ ...integer, maximum: 9 }),
      order({ ...integer, maximum: 10 }),
      ['a'],
      ['risk values-widened a'],
    ],
    ['has a shorter length, unread', order({ ...string, maxLength: 3 }), order(string), ['id'], []],
    [
      'leaves an object free-form',
      order({ type: 'object' }),
      order(object({ c: string })),
      ['a.b'],
      ['break field-missing a.b'],
    ],
    ['leaves a value untyped', order({}), order(object({ c: string })), ['a.b'], ['break field-missing a.b']],
    ['does not list a read property', object({ id: string }), order(string), ['a'], []],
  ])('%s', (_case, own, written, reads, expected) => {
    expect(findings(written, written, reads, own)).toEqual(expected);
  });
});

test("code that asks a card for a bank's property needs it of the bank alone", () => {
  const reads = [...readsCard, { path: 'a.iban', maybe: { reason: 'not-in-example' } }];
  const before = order({ oneOf: [card, bank] });
  const after = order({ oneOf: [card, object({ kind: { const: 'bank' } })] });
  expect(findings(before, before, reads, undefined)).toEqual([]);
  expect(findings(before, after, reads, undefined)).toEqual(['risk field-missing a.iban']);
});

test.each([
  ['each variant with its own field', [{ last4: '1' }, { iban: 'a' }], []],
  ['a field that its variant lacks', [{ last4: '1' }, { iban: 'a', last4: '1' }], ['a.last4']],
])('the examples show %s', (_name, [ofCard, ofBank], absent) => {
  const objects = [
    { kind: 'card', ...ofCard },
    { kind: 'bank', ...ofBank },
  ];
  const reads = [{ path: 'a.kind', symbols: ['bank', 'card'] }, 'a.last4', 'a.iban'];
  const contract = recordedContract({ reads, choices: [{ path: 'a', objects: objects as any }] });
  const { detections } = compare(contract, offerOf(jsonSchema(order({ oneOf: [card, bank] }))));
  expect(detections.map(({ field }) => field)).toEqual(absent);
});

test.each([
  ['that variant', 'bank', []],
  ['another', 'card', ['field-may-be-absent']],
])('a key that one variant marks optional becomes optional in %s', (_which, lax, expected) => {
  const variant = (kind) => object({ kind: { const: kind }, ref: string }, kind === lax ? { required: ['kind'] } : {});
  const reads = [
    { path: 'a.kind', symbols: ['bank', 'card'] },
    { path: 'a.ref', optional: true as const },
  ];
  const objects: any = [{ kind: 'card', ref: 'r' }, { kind: 'bank' }];
  const contract = recordedContract({ reads, choices: [{ path: 'a', objects }] });
  Object.assign(contract.interactions[0], { body: { kind: 'json', value: { a: objects[0] } } });
  const { detections } = compare(contract, offerOf(jsonSchema(order({ oneOf: ['card', 'bank'].map(variant) }))));
  expect(detections.map(({ rule }) => rule)).toEqual(expected);
});

describe.each([
  ['no schema', undefined],
  ['a plain string in its schema', order(string)],
])("a consumer with %s lists oneOf('A', 'B')", (_how, own) => {
  const reads = [{ path: 'a', kinds: ['string'], symbols: ['A', 'B'], exact: ['A', 'B'] }];
  const listing = (...symbols) => order({ ...string, enum: symbols });

  test.each([
    ['an enum becomes a string', listing('A', 'B'), order(string), ['risk values-widened a']],
    ['an enum gains a symbol', listing('A', 'B'), listing('A', 'B', 'C'), ['risk symbol-unknown a']],
    ['a string stays one', order(string), order(string), []],
    ['a string becomes that enum', order(string), listing('A', 'B'), []],
  ])('and %s', (_change, before, after, expected) => {
    expect(findings(before, after, reads, own)).toEqual(expected);
  });
});

test.each([
  ['gives way to another', '^\\d+\\.\\d{4}$', ['risk meaning-changed a']],
  ['widens', '^-?\\d+\\.\\d{2}$', []],
  ['narrows', '^\\d\\.\\d{2}$', []],
])('the pattern of text that is read by name %s', (_change, pattern, expected) => {
  const reads = [{ path: 'a', kinds: ['string'], symbols: ['12.50'] }];
  const before = order({ ...string, pattern: '^\\d+\\.\\d{2}$' });
  expect(findings(before, order({ ...string, pattern }), reads, undefined)).toEqual(expected);
});

test.each([
  ['an integer becomes a number', integer, number, 1, undefined, ['values-widened']],
  ['the example is a fraction already', integer, number, 1.5, undefined, []],
  ['a pattern goes', { ...string, pattern: '^o-' }, string, 'o-1', { match: 'type' }, []],
  [
    'its matcher needs it',
    { ...string, pattern: '^o-' },
    string,
    'o-1',
    { match: 'regex', regex: 'o-.*' },
    ['meaning-changed'],
  ],
])('%s', (_change, before, after, a, matcher, expected) => {
  const contract = recordedContract({ reads: [{ path: 'a', kinds: [typeof a as 'string'] }] });
  const rules = matcher && { body: { '$.a': { combine: 'AND', matchers: [matcher] } } };
  Object.assign(contract.interactions[0], { body: { kind: 'json', value: { a } }, rules });
  const { detections } = compare(contract, offerOf(jsonSchema(order(after))), offerOf(jsonSchema(order(before))));
  expect(detections.map(({ rule }) => rule)).toEqual(expected);
});

test.each([
  ['one list', ['A', 'B'], []],
  ['oneOf', ['A'], ['symbol-unknown']],
])('A and B are shown by %s, and the enum has C too', (_how, a, expected) => {
  const contract = recordedContract({ reads: [{ path: 'a[]', kinds: ['string'], exact: ['A', 'B'] }] });
  Object.assign(contract.interactions[0], { body: { kind: 'json', value: { a } } });
  const { detections } = compare(contract, offerOf(jsonSchema(order(list({ enum: ['A', 'B', 'C'] })))));
  expect(detections.map(({ rule }) => rule)).toEqual(expected);
});

describe('an envelope whose data depends on its type', () => {
  const event = (type, data) => object({ type: { enum: [type].flat() }, channel: { enum: ['web'] }, data });
  const placed = event('placed', object({ total: number, id: string }));
  const others = [
    event(['lost', 'found'], object({ reason: string, id: string })),
    event('pinged', string),
    event('noted', { type: 'object' }),
  ];
  const reads = [{ path: 'type', symbols: ['placed'] }, { path: 'data', kinds: ['object'] }, 'data.total', 'data.id'];

  test.each([
    ['nothing changes', [placed, ...others], []],
    ['the variants change places', [...others.toReversed(), placed], []],
    [
      'its own loses a read field',
      [event('placed', object({ id: string })), ...others],
      ['break field-missing data.total'],
    ],
    [
      'another loses an unread field',
      [placed, event(['lost', 'found'], object({ id: string })), ...others.slice(1)],
      [],
    ],
    [
      'another loses a field that may be read of all',
      [placed, event(['lost', 'found'], object({ reason: string })), ...others.slice(1)],
      ['risk field-may-be-absent data.id'],
    ],
    ['one is added', [placed, ...others, event('held', object({ until: string }))], ['risk symbol-unknown type']],
  ])('%s', (_change, after, expected) => {
    const before = { oneOf: [placed, ...others] };
    expect(findings(before, { oneOf: after }, reads, undefined)).toEqual(expected);
    expect(findings(before, { oneOf: after }, reads, before)).toEqual(expected);
  });

  test('needs no baseline', () => {
    expect(
      compare(recordedContract({ reads }), offerOf(jsonSchema({ oneOf: [placed, ...others] }))).detections,
    ).toEqual([]);
  });
});

test.each([
  [integer, []],
  [string, ['break type-changed a.v']],
])('variants share a key, and the one with an integer there now has %j', (v, expected) => {
  const paid = (ofCash) =>
    order({ oneOf: [object({ kind: { const: 'card' }, v: string }), object({ kind: { const: 'cash' }, v: ofCash })] });
  const reads = [
    { path: 'a.kind', symbols: ['card', 'cash'] },
    { path: 'a.v', kinds: ['number', 'string'] },
  ];
  expect(findings(paid(integer), paid(v), reads, undefined)).toEqual(expected);
});

describe('variants that differ only further in', () => {
  const version = (v, data) => object({ v: { const: v }, data });
  const before = { oneOf: [version(1, object({ x: integer })), version(2, object({ y: string }))] };
  const objects = [
    { v: 1, data: { x: 1 } },
    { v: 2, data: { y: 'a' } },
  ];
  const showsBoth = { reads: [{ path: 'v', exact: [1, 2] }, 'data.x', 'data.y'], choices: [{ path: '', objects }] };
  const withoutX = { oneOf: [version(1, object({ z: integer })), before.oneOf[1]] };

  test.each([
    ['shows both', showsBoth, []],
    ['checks the tag', { reads: [{ path: 'v', exact: [1] }, 'data.x'] }, []],
    ['does neither', { reads: ['data.x'] }, ['risk field-may-be-absent']],
  ])('meet a consumer that %s', (_how, recorded: any, unchanged) => {
    const found = (after) =>
      compare(recordedContract(recorded), offerOf(jsonSchema(after)), offerOf(jsonSchema(before))).detections.map(
        ({ severity, rule }) => `${severity} ${rule}`,
      );
    expect(found(before)).toEqual(unchanged);
    expect(found(withoutX)).toContain('break field-missing');
  });
});

const filled = { ...list(string), minItems: 1 };
const stamp = (format) => ({ ...integer, format });

test.each([
  ['a list may now be empty', filled, list(string), ['x'], ['risk values-widened']],
  ['an example shows it empty', filled, list(string), [], []],
  ['it always could be', list(string), { ...list(string), maxItems: 9 }, ['x'], []],
  ['it needs fewer items', { ...filled, minItems: 2 }, filled, ['x'], []],
  ['a format names another unit', stamp('unix-seconds'), stamp('unix-millis'), 1, ['risk meaning-changed']],
  ['a format widens', stamp('int32'), stamp('int64'), 1, []],
  ['text becomes base64', string, { ...string, contentEncoding: 'base64' }, 'x', ['risk meaning-changed']],
])('for a consumer with no schema, %s', (_change, before, after, a, expected) => {
  const contract = recordedContract({ reads: ['a'] });
  Object.assign(contract.interactions[0], { body: { kind: 'json', value: { a } } });
  const { detections } = compare(contract, offerOf(jsonSchema(order(after))), offerOf(jsonSchema(order(before))));
  expect(detections.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(expected);
});

test('the titled branches of a oneOf are event types, for a consumer with a schema for each', () => {
  const [byCard, byBank] = [
    { title: 'Card', ...card },
    { title: 'Bank', ...bank },
  ];
  const contract = recordedContract(
    { reads: ['last4'], schema: jsonSchema(byCard) },
    { reads: ['iban'], schema: jsonSchema(byBank) },
  );
  const offering = (...oneOf) => offerOf(jsonSchema({ oneOf }));
  const rules = (...branches) =>
    compare(contract, offering(...branches), offering(byCard, byBank)).detections.map(({ rule }) => rule);
  expect(rules(byCard, byBank)).toEqual([]);
  expect(rules(byCard, { title: 'Bank', ...object({ kind: { const: 'bank' } }) })).toEqual(['field-missing']);
  expect(rules(byCard, byBank, object({ kind: { const: 'cash' } }))).toEqual(['event-type-unknown']);
});
