import { limits } from '@readset/contract';
import { parseJsonSchema } from '../parse-json-schema';
import { closed, full, integer, number, object, schemaOf, string } from '../testing/schema-of';
import { incompatibilities } from './incompatibilities';

const check = (writer, reader) => incompatibilities(schemaOf(reader).node, schemaOf(writer).node);
const found = (writer, reader) =>
  check(writer, reader).map(({ rule, path, undecided }) => `${undecided ? 'undecided' : rule} ${path}`.trim());
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const card = (more = {}) => full({ kind: { const: 'card' }, last4: string, ...more });
const bank = full({ kind: { const: 'bank' }, iban: string });
const text = (pattern) => ({ type: 'string', pattern });
const tree = (value) => object({ value, children: { type: 'array', items: { $ref: '#' } } });
const sealed = (properties) => ({ type: 'object', allOf: [{ properties }], unevaluatedProperties: false });

// Each row: the change, the old schema, the new, what fails backward, and what fails forward.
test.each([
  [
    'an optional property, closed',
    closed({ a: string }),
    closed({ a: string, b: string }),
    [],
    ['field-not-allowed b'],
  ],
  ['an optional property, open', object({ a: string }), object({ a: string, b: string }), ['type-changed b'], []],
  [
    'two more properties, closed',
    closed({}),
    closed({ a: string, b: string }),
    [],
    ['field-not-allowed a', 'field-not-allowed b'],
  ],
  ['optional to required', object({ a: string }), full({ a: string }), ['field-missing a'], []],
  ['integer to number', integer, number, [], ['type-changed']],
  ['a symbol', { enum: ['A'] }, { enum: ['A', 'B'] }, [], ['symbol-unknown']],
  ['an enum spelt as bounds', { enum: [1, 2, 3] }, { ...integer, minimum: 1, exclusiveMaximum: 4 }, [], []],
  ["draft 4's exclusive flag", { minimum: 1, exclusiveMinimum: true }, { exclusiveMinimum: 1 }, [], []],
  ['a decimal step', { ...number, multipleOf: 0.3 }, { ...number, multipleOf: 0.1 }, [], ['values-widened']],
  [
    'a 64-bit bound, by one',
    { ...integer, maximum: 2n ** 63n - 2n },
    { ...integer, maximum: 2n ** 63n - 1n },
    [],
    ['values-widened'],
  ],
  ['a 64-bit constant', { const: 2n ** 53n }, { const: 2n ** 53n + 1n }, ['symbol-unknown'], ['symbol-unknown']],
  ['a wider pattern', text('^[a-z]{3}$'), text('^[a-z0-9]+$'), [], ['values-widened']],
  ['a pattern respelt', text('^\\d\\d?$'), text('^[0-9]{1,2}$'), [], []],
  [
    'a pattern that would backtrack for ever',
    { ...text('^(a+)+$'), minLength: 60 },
    text('^a*b?$'),
    [],
    ['values-widened'],
  ],
  ['a lookahead that stays', text('^(?!x)'), { ...text('^(?!x)'), type: ['string', 'null'] }, [], ['type-changed']],
  ['a lookahead that changes', text('^(?!x)'), text('^(?!y)'), ['undecided'], ['undecided']],
  ['a format', string, { ...string, format: 'date-time' }, ['values-widened'], []],
  ['int32 to int64', { ...integer, format: 'int32' }, { ...integer, format: 'int64' }, [], ['values-widened']],
  ['nullable', string, { ...string, nullable: true }, [], ['type-changed']],
  [
    'a variant',
    { oneOf: [card(), bank] },
    { oneOf: [bank, card(), card({ kind: { const: 'gift' } })] },
    [],
    ['symbol-unknown kind'],
  ],
  [
    'changes within two variants',
    { oneOf: [card(), bank] },
    { oneOf: [card({ pin: {} }), full({ ...bank.properties, bic: {} })] },
    ['field-missing pin', 'field-missing bic'],
    [],
  ],
  [
    'a change within a variant',
    { oneOf: [bank, card()] },
    { oneOf: [card({ last4: integer }), bank] },
    ['type-changed last4'],
    ['type-changed last4'],
  ],
  [
    'a change within an untagged variant',
    { anyOf: [full({ a: integer }), full({ b: string })] },
    { anyOf: [full({ a: number }), full({ b: string })] },
    [],
    ['type-changed a'],
  ],
  ['variants that overlap', { anyOf: [integer, number] }, { oneOf: [integer, number] }, ['values-widened'], []],
  [
    'under a nullable object',
    object({ a: { anyOf: [{ type: 'null' }, object({ b: integer })] } }),
    object({ a: { anyOf: [{ type: 'null' }, object({ b: number })] } }),
    [],
    ['type-changed a.b'],
  ],
  ['a split into allOf', full({ a: string, b: string }), { allOf: [full({ a: string }), full({ b: string })] }, [], []],
  ['a move into $defs', object({ a: string }), object({ a: ref('A') }, { $defs: { A: string } }), [], []],
  [
    'a tuple in two drafts',
    { items: [string], additionalItems: false },
    { prefixItems: [string], items: false },
    [],
    [],
  ],
  ["a map's values", { additionalProperties: integer }, { additionalProperties: number }, [], ['type-changed *']],
  ['a recursive type', tree(integer), tree(number), [], ['type-changed value']],
  ['unevaluated properties', sealed({ a: string }), sealed({ a: string, b: string }), [], ['field-not-allowed b']],
  [
    'a change beside a pattern with lookaheads',
    full({ password: text('^(?=.*[A-Z])(?!.*\\s).{8,}$'), a: integer }),
    full({ password: text('^(?=.*[A-Z])(?!.*\\s).{8,}$'), a: number }),
    [],
    ['type-changed a'],
  ],
  [
    'a property of one sealed variant',
    { oneOf: [card(), bank], unevaluatedProperties: false },
    { oneOf: [{ ...card({ pin: string }), required: ['kind', 'last4'] }, bank], unevaluatedProperties: false },
    [],
    ['field-not-allowed pin'],
  ],
  [
    'a long pattern made longer',
    { ...text('^x-[a-z]+$'), maxLength: 30_000 },
    { ...text('^x-[a-z]+$'), maxLength: 40_000 },
    [],
    ['values-widened'],
  ],
  ['a length too great to show', string, { ...string, maxLength: 2 ** 31 }, ['values-widened'], []],
  ['too many items to show', { type: 'array' }, { type: 'array', maxItems: 10_000 }, ['values-widened'], []],
  ['a dependency', object({}), object({}, { dependencies: { a: ['b'] } }), ['field-missing b'], []],
  [
    'names from Object.prototype',
    object({}),
    object({}, { required: ['constructor', '__proto__'] }),
    ['field-missing constructor', 'field-missing __proto__'],
    [],
  ],
])('%s', (_change, before, after, backward, forward) => {
  expect({ backward: found(before, after), forward: found(after, before) }).toEqual({ backward, forward });
});

test('a change to each of hundreds of variants is decided', () => {
  const events = (id) => ({ oneOf: Array.from({ length: 160 }, (_, tag) => full({ tag: { const: tag }, id })) });
  expect(found(events(string), events(integer))).toEqual(['type-changed id']);
});

describe('a field that is widened throughout', () => {
  const times = (length, make) => Array.from({ length }, (_, index) => make(index));
  const event = (id, index) => full({ type: { const: `e${index}` }, id });
  test.each([
    ['variants with no `type`', (id) => ({ oneOf: times(100, (at) => ({ ...event(id, at), type: undefined })) }), 'id'],
    [
      'variants of a parent that requires the tag',
      (id) => full({ type: string }, { oneOf: times(150, (at) => ({ properties: event(id, at).properties })) }),
      'id',
    ],
    [
      'variants with no tag',
      (id) => ({ oneOf: times(100, (at) => closed({ [`k${at}`]: true, id }, { required: [`k${at}`] })) }),
      'id',
    ],
    [
      'variants whose tag is optional',
      (id) => ({ oneOf: times(8, (at) => ({ ...event(id, at), required: ['id', `k${at}`] })) }),
      'id',
    ],
    [
      'an `if` for each event type',
      (id) => ({
        ...full({ type: string }),
        // oxlint-disable-next-line no-thenable
        allOf: times(200, (at) => ({ if: event(true, at), then: object({ id: at === 170 ? id : integer }) })),
      }),
      'id',
    ],
    [
      'variants sealed by `unevaluatedProperties`',
      (id) => ({ oneOf: times(10, (at) => event(id, at)), unevaluatedProperties: false }),
      'id',
    ],
    ['a list with `maxContains`', (items) => ({ items, contains: { const: 1 }, maxContains: 1 }), undefined],
  ])('%s is safe to read', (_shape, schemaWith, path) => {
    expect(found(schemaWith(integer), schemaWith(number))).toEqual([]);
    if (path) expect(found(schemaWith(number), schemaWith(integer))).toContain(`type-changed ${path}`);
  });

  test('a constant added to thousands', () => {
    const codes = (length) => ({ oneOf: times(length, (at) => ({ const: `C${at}`, title: 'a code' })) });
    expect([found(codes(2000), codes(2001)), found(codes(2001), codes(2000))]).toEqual([[], ['type-changed']]);
  });
});

test('a change to each of a thousand properties is listed, with witnesses while they are affordable', () => {
  const wide = (type) => full(Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`p${index}`, type])));
  const mismatches = check(wide(string), wide(integer));
  expect(mismatches.filter(({ undecided }) => !undecided)).toHaveLength(1000);
  expect([mismatches[0], mismatches[999]].map(({ witness }) => typeof witness)).toEqual(['object', 'undefined']);
});

test('a file with no keyword is refused, since it would accept everything', () => {
  expect(() => schemaOf({ orderId: 'o-1', amount: 1 })).toThrow('event.json:1:');
});

test('lists every change, each with its lines and a smallest message', () => {
  const yaml = (sku, most) => `
required: [id]
properties:
  id: { type: string, format: uuid }
  items:
    items:
      properties:
        sku: { type: ${sku} }
        count: { type: integer, maximum: ${most} }`;
  const id = '00000000-0000-4000-8000-000000000000';
  expect(check(yaml('string', '9223372036854775807'), yaml('integer', '9007199254740992'))).toMatchObject([
    { path: 'items[].sku', readerPlace: { line: 8 }, writerPlace: { line: 8 }, witness: { id, items: [{ sku: '' }] } },
    { path: 'items[].count', readerPlace: { line: 9 }, witness: { id, items: [{ count: 2n ** 53n + 1n }] } },
  ]);
});

test.each([
  ['shared at 2^600 paths', (next) => full({ left: ref(next), right: ref(next) })],
  ['that all lead back to one another', (next) => object({ next: ref(next), first: ref(0), half: ref(next >> 1) })],
])('types %s are compared once each', (_shape, link) => {
  const links = Object.fromEntries(Array.from({ length: 600 }, (_, index) => [index, link(index + 1)]));
  const chain = (last) => ({ ...ref(0), $defs: { ...links, 600: last } });
  expect(check(chain(integer), chain(number))).toEqual([]);
  expect(found(chain(number), chain(integer))[0]).toMatch(/^type-changed/);
});

describe('past the limit of steps', () => {
  const codes = (width) =>
    object(Object.fromEntries(Array.from({ length: 50 }, (_, at) => [`p${at}`, text(`^x${at}-[a-z]{1,${width}}$`)])));
  afterEach(() => jest.restoreAllMocks());

  test.each([0, 100, 10_000])('of %i, a safe change is undecided and a breaking one is never safe', (steps) => {
    expect(check(codes(30), codes(31))).toEqual([]);
    jest.replaceProperty(limits, 'searchSteps', steps as never);
    expect(check(codes(30), codes(31))).toMatchObject([{ undecided: true }]);
    expect(check(codes(31), codes(30))).not.toEqual([]);
  });
});

describe('a discriminator', () => {
  const to = (name) => ({ $ref: `#/components/schemas/${name}` });
  const layouts = {
    'over subtypes that extend their parent': (discriminator) => ({ ...full({ kind: string }), discriminator }),
    'over subtypes that their parent also lists': (discriminator) => ({
      ...full({ kind: string }),
      oneOf: [to('Cat'), to('Dog')],
      discriminator,
    }),
  };

  describe.each(Object.entries(layouts))('%s', (_layout, parentWith) => {
    const owner = ({ lives = integer, cat = 'cat' } = {}) => {
      const schemas = {
        Pet: parentWith({ propertyName: 'kind', mapping: { [cat]: 'Cat', dog: 'Dog' } }),
        Cat: { allOf: [to('Pet'), object({ lives })] },
        Dog: { allOf: [to('Pet'), object({ bark: string })] },
        Owner: object({ pet: to('Pet') }),
      };
      const files = { 'api.json': JSON.stringify({ openapi: '3.0.3', components: { schemas } }) };
      return parseJsonSchema({ format: 'json-schema', main: 'api.json', type: 'Owner', files }).node;
    };

    test.each([
      ['a widened field of one', { lives: number }, []],
      ['a retyped field of one', { lives: string }, [['type-changed', 'pet.lives', 'cat']]],
      ['another tag for one', { cat: 'feline' }, [['symbol-unknown', 'pet.kind', 'cat']]],
    ])('shows %s', (_change, change, expected) => {
      const mismatches = incompatibilities(owner(change), owner());
      expect(mismatches.map(({ rule, path, witness }) => [rule, path, witness.pet.kind])).toEqual(expected);
    });
  });
});
