import { compare } from './compare';
import { offerOf, openapi, recordedContract } from './testing/builders';

const object = (properties, more = {}) => ({ type: 'object', properties, required: Object.keys(properties), ...more });
const [string, integer, number] = ['string', 'integer', 'number'].map((type) => (more = {}) => ({ type, ...more }));
const list = (more = {}) => ({ type: 'array', items: string(), ...more });
const matched = (...matchers) => ({ combine: 'OR', matchers });
const LIKE = { match: 'type' };
const regex = (pattern) => ({ match: 'regex', regex: pattern });

function narrowed(before, after, request) {
  const api = ({ schemas, ...operation }) =>
    offerOf(
      openapi({
        openapi: '3.1.0',
        paths: { '/orders/{id}': { put: { responses: { 200: {} }, ...operation } } },
        components: { schemas },
      }),
    );
  const contract = recordedContract({ reads: [], request: 'PUT /orders/7' });
  Object.assign(contract.interactions[0], { request: { method: 'PUT', path: '/orders/7', ...request } });
  return compare(contract, api(after), api(before)).detections.map(({ severity, rule, field = '', producersAlone }) =>
    rule === 'request-narrowed' && severity === 'risk' && producersAlone ? field : `${rule} ${field}`,
  );
}

const takes = (schema, schemas?) => ({ requestBody: { content: { 'application/json': { schema } } }, schemas });
const sends = (value, body?) => ({ body: { kind: 'json', value }, rules: body && { body } });

describe('a property of the body', () => {
  test.each([
    ['a length', string(), string({ maxLength: 30 }), 'hi', [LIKE], ['a']],
    ['a shorter length', string({ maxLength: 9_000_000 }), string({ maxLength: 8_000_000 }), 'hi', [LIKE], ['a']],
    ['a longer length', string({ maxLength: 30 }), string({ maxLength: 50 }), 'hi', [LIKE], []],
    ['a length that its regex keeps to', string(), string({ maxLength: 3 }), 'EUR', [regex('[A-Z]{3}')], []],
    ['a pattern', string(), string({ pattern: '^h' }), 'hi', [LIKE], ['a']],
    ['a format', string(), string({ format: 'date' }), '2027-01-02', [LIKE], ['a']],
    ['the format of its matcher', string(), string({ format: 'date' }), '2027-01-02', [{ match: 'date' }], []],
    ['a minimum', integer(), integer({ minimum: 1 }), 5, [{ match: 'integer' }], ['a']],
    ['whole numbers', number(), integer(), 5, [LIKE], ['a']],
    ['the whole numbers that it sends', number(), integer(), 5, [{ match: 'integer' }], []],
    ['fewer symbols', string({ enum: ['A', 'B'] }), string({ enum: ['A'] }), 'A', [LIKE], ['a']],
    ['fewer than it lists', { enum: ['A', 'B'] }, { enum: ['A'] }, 'A', [regex('^(A|B)$')], ['a']],
    ['those that it lists', { enum: ['A', 'B', 'C'] }, { enum: ['A', 'B'] }, 'A', [regex('^(A|B)$')], []],
    ['no null', { type: ['string', 'null'] }, string(), 'hi', [LIKE, { match: 'null' }], ['a']],
    ['no null, which it never sends', { type: ['string', 'null'] }, string(), 'hi', [LIKE], []],
    ['a type', {}, string(), 'hi', [LIKE], []],
    ['fewer items', list(), list({ maxItems: 5 }), ['x'], [{ match: 'type', min: 1 }], ['a']],
    ['as many as it sends', list(), list({ minItems: 1, maxItems: 5 }), ['x'], [{ match: 'type', min: 1, max: 5 }], []],
    ['shorter items', list(), list({ items: string({ maxLength: 5 }) }), ['x'], [LIKE], ['a[]']],
    ['its example at last', { enum: ['A'] }, { enum: ['A', 'B'] }, 'B', [LIKE], []],
  ])('is held to %s', (_what, before, after, a, matchers, expected) => {
    const versions = [takes(object({ a: before })), takes(object({ a: after }))] as const;
    expect(narrowed(...versions, sends({ a }, { '$.a': matched(...matchers) }))).toEqual(expected);
    expect(narrowed(...versions, sends({ a }))).toEqual([]);
  });
});

describe('a body that is all in `like`', () => {
  const short = string({ maxLength: 5 });
  const plain = object({ a: string(), b: string() });
  const id = string({ readOnly: true });
  const pet = (name) =>
    takes(
      { $ref: '#/components/schemas/Pet' },
      {
        Pet: object({ a: string() }, { discriminator: { propertyName: 'a' } }),
        x: { allOf: [{ $ref: '#/components/schemas/Pet' }, object({ b: name })] },
      },
    );

  test.each([
    ['two properties narrow', takes(plain), takes(object({ a: short, b: short })), ['a', 'b']],
    ['one that it never sends narrows', takes(plain), takes({ ...plain, additionalProperties: short }), []],
    [
      'one narrows beside a readOnly one',
      takes(object({ id, a: string(), b: {} })),
      takes(object({ id, a: short, b: {} })),
      ['a'],
    ],
    [
      'a long one needs another',
      takes(plain),
      takes({ ...plain, anyOf: [object({ a: short }), object({ c: {} })] }),
      ['a'],
    ],
    [
      'one of two must be short',
      takes(plain),
      takes({ ...plain, anyOf: [object({ a: short }), object({ b: short })] }),
      [''],
    ],
    ['its subtype narrows', pet(string()), pet(short), ['b']],
  ])('%s', (_change, before, after, expected) => {
    expect(narrowed(before, after, sends({ a: 'x', b: 'y' }, { $: matched(LIKE) }))).toEqual(expected);
  });
});

test.each([
  ['query', integer(), integer({ maximum: 100 }), { query: { id: matched(LIKE) } }, ['id']],
  ['query', integer(), integer({ maximum: 100 }), {}, []],
  ['query', integer(), string(), { query: { id: matched(LIKE) } }, []],
  ['query', string(), integer(), { query: { id: matched(LIKE) } }, ['id']],
  ['query', string(), integer(), { query: { id: matched(regex('\\d+')) } }, []],
  ['header', string(), string({ maxLength: 5 }), { header: { ID: matched(LIKE) } }, ['id']],
  ['path', string(), string({ maxLength: 5 }), { path: matched(LIKE) }, ['id']],
  ['path', string(), string({ maxLength: 5 }), { path: matched(regex('/orders/[^/]+')) }, ['id']],
  ['path', string(), string({ maxLength: 5 }), { path: matched(regex('^\\/orders\\/\\d{1,5}$')) }, []],
])('a %s parameter goes from %j to %j, with the rules %j', (place, before, after, rules, expected) => {
  const [earlier, later] = [before, after].map((schema) => ({ parameters: [{ name: 'id', in: place, schema }] }));
  expect(narrowed(earlier, later, { query: { id: ['7'] }, headers: { Id: ['7'] }, rules })).toEqual(expected);
});
