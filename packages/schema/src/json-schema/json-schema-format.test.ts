import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { listFields, pathOf } from '../list-fields';
import { readSchemaSource } from '../read-schema-source';
import { witnessFor } from '../witness';
import { jsonSchemaFormat as format } from './json-schema-format';
import { closed, full, integer, object, schemaOf, string } from './testing/schema-of';

const outline = ({ root }) =>
  listFields(root).map(
    (listed) => `${pathOf(listed)}${listed.field.presence === 'always' ? '' : '?'}: ${listed.field.type.label}`,
  );

function load(files, options = {}) {
  const root = mkdtempSync(join(tmpdir(), 'readset-'));
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), typeof content === 'string' ? content : JSON.stringify(content));
    }
    return format.parse(readSchemaSource(Object.keys(files)[0], { root, ...options }));
  } finally {
    rmSync(root, { recursive: true });
  }
}

describe('the model', () => {
  test.each([
    [
      'allOf',
      { allOf: [full({ a: string }), object({ b: integer }), { required: ['b'] }] },
      ['a: string', 'b: integer'],
    ],
    ['a list of types', object({ a: { type: ['string', 'null'] } }), ['a?: string or null']],
    [
      'nullable beside a reference',
      object({ a: { $ref: '#/$defs/A', nullable: true } }, { $defs: { A: string } }),
      ['a?: string or null'],
    ],
    ['an enum with null', full({ a: { enum: ['x', null] } }), ['a: enum or null']],
    ['described constants', full({ a: { oneOf: [{ const: 'x' }, { const: 'y' }] } }), ['a: enum']],
    ['a map', full({ a: { additionalProperties: full({ b: string }) } }), ['a: object', 'a.*.b: string']],
    [
      'a conditional property',
      object({ a: string }, { if: { required: ['a'] }, else: full({ b: integer }) }),
      ['a?: string', 'b?: integer'],
    ],
    ['nullable as a part of allOf', full({ a: { allOf: [string, { nullable: true }] } }), ['a: string or null']],
    [
      'a reference to what is nullable, alone and beside a type',
      {
        ...full({ a: { allOf: [{ $ref: '#/$defs/A' }] }, b: { ...string, allOf: [{ $ref: '#/$defs/A' }] } }),
        $defs: { A: { ...string, nullable: true } },
      },
      ['a: string or null', 'b: string'],
    ],
    [
      'a property that a subtype makes nullable',
      { allOf: [{ $ref: '#/$defs/A' }, object({ a: { nullable: true } })], $defs: { A: full({ a: string }) } },
      ['a: string or null'],
    ],
    [
      'a nullable property that a subtype narrows',
      {
        allOf: [{ $ref: '#/$defs/A' }, object({ a: string })],
        $defs: { A: full({ a: { ...string, nullable: true } }) },
      },
      ['a: string'],
    ],
    [
      'a property that a subtype retypes',
      { allOf: [full({ a: string }), full({ a: integer })] },
      ['a: string or integer'],
    ],
    ['an enum whose quotes are missing', full({ a: { ...string, enum: [1, 2] } }), ['a: string']],
    [
      'an object that only a condition describes',
      full({ a: { type: 'object' } }, { if: { required: ['b'] }, else: object({ a: full({ c: string }) }) }),
      ['a: object', 'a.c: string'],
    ],
    ['a property that is only required', { required: ['a'] }, ['a: any']],
    [
      'keywords as names',
      object({ $ref: string, enum: string, id: string }),
      ['$ref?: string', 'enum?: string', 'id?: string'],
    ],
  ])('%s', (_name, schema, fields) => {
    expect(outline(schemaOf(schema))).toEqual(fields);
  });

  test('an `if` for each tag makes variants', () => {
    const when = (tag, data) => ({
      if: object({ type: { const: tag } }),
      // oxlint-disable-next-line no-thenable
      then: full({ data: full({ [data]: string }) }),
    });
    const allOf = [when('paid', 'amount'), when('sent', 'carrier')];
    const { root } = schemaOf(full({ type: { enum: ['paid', 'sent', 'lost'] } }, { allOf }));
    const described = (variant) => listFields(variant).map((listed) => listed.field.type.symbols ?? pathOf(listed));
    expect(root.branches.map(described)).toEqual([
      ['data', 'data.amount', ['paid']],
      ['data', 'data.carrier', ['sent']],
      [['lost']],
    ]);
  });

  test('an inherited property keeps its identity and its line', () => {
    const { root } = schemaOf(`
properties:
  cat: { allOf: [$ref: '#/$defs/Pet', properties: { lives: {} }] }
  pet: { $ref: '#/$defs/Pet' }
$defs:
  Pet:
    properties:
      name: { type: string, deprecated: true }`);
    const [inCat, inPet] = listFields(root).filter(({ field }) => field.name === 'name');
    expect(inCat.field).toMatchObject({ id: inPet.field.id, deprecated: true, place: { file: 'event.yaml', line: 8 } });
  });

  test('the smallest message meets the constraints', () => {
    const tags = { type: 'array', minItems: 2, uniqueItems: true, items: string };
    const { root } = schemaOf(
      full({ id: { ...string, pattern: '^o-\\d{3}$' }, count: { ...integer, exclusiveMinimum: 4 }, tags }),
    );
    expect(witnessFor(root)).toEqual({ id: 'o-000', count: 5, tags: ['', 'a'] });
  });
});

describe('files', () => {
  const money = full({ cents: integer });
  const using = ($ref, more = {}) => full({ total: { $ref } }, more);
  const url = 'https://example.com/schemas';

  test.each([
    ['a path', { 'a/order.json': using('../b/money.yaml'), 'b/money.yaml': money }],
    [
      'a pointer',
      { 'order.json': using('my%20types.json#/definitions/a~1b'), 'my types.json': { definitions: { 'a/b': money } } },
    ],
    ['a path under an $id', { 'order.json': using('money.json', { $id: `${url}/order` }), 'money.json': money }],
    [
      'an $id',
      {
        'order.json': using(`${url}/money`),
        'other.json': '{ broken',
        'types/m.json': { $id: `${url}/money`, ...money },
      },
    ],
    [
      'a relative $id',
      { 'order.json': using('money', { $id: `${url}/order` }), 'm.json': { $id: `${url}/money`, ...money } },
    ],
    ['a URN', { 'order.json': using('urn:shop:money'), 'm.json': { $id: 'urn:shop:money', ...money } }],
    ['an anchor', { 'order.json': using('#m', { $defs: { x: { $anchor: 'm', ...money } } }) }],
    ["draft 4's anchor", { 'order.json': using('#m', { definitions: { x: { id: '#m', ...money } } }) }],
    ['an included folder', { 'a/order.json': using('money.json'), 'b/money.json': money }, { include: 'b' }],
    ['a named definition', { 'all.json': { $defs: { money, Order: using('#/$defs/money') } } }, { type: 'Order' }],
    [
      'a mark, CRLF and a comment',
      { 'order.json': `\uFEFF/* Licence */\r\n${JSON.stringify(full({ total: money }))}\r\n` },
    ],
    [
      'YAML merges',
      {
        'order.yml':
          'x-m: &m { required: [cents], properties: { cents: { type: integer } } }\nrequired: [total]\nproperties:\n  total: { <<: *m }',
      },
    ],
  ])('%s', (_name, files, options = {}) => {
    expect(outline(load(files, options)).at(-1)).toBe('total.cents: integer');
  });

  const doubling = Array.from({ length: 40 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`);

  test.each([
    ['s.json', ' \n', /^s\.json: .*empty/],
    ['s.json', '{\n"type": }', /^s\.json:2: .*JSON/],
    ['s.json', '[]', /^s\.json:1: .*object/],
    ['s.json', '{\n"type": "strng" }', /^s\.json:2: "strng"/],
    ['s.json', '{"items":'.repeat(50_000), /^s\.json:1: .*deeper/],
    ['s.json', '{ "items":\n{ "$ref": "https://example.com/a" } }', /^s\.json:2: .*never fetched/],
    ['s.json', '{ "$defs": { "A": {} } }', /^s\.json:1: .*`type`/],
    ['s.yaml', 'a: 1\na: 2', /^s\.yaml:2: .*repeated/],
    ['s.yaml', 'a: &a\n  b: *a', /^s\.yaml:2: /],
    ['s.yaml', '['.repeat(5000), /^s\.yaml:1: /],
    ['s.yaml', ['a0: &a0 x', ...doubling].join('\n'), /^s\.yaml: .*aliases/],
    ['s.yaml', 'openapi: 3.1.0', /^s\.yaml:1: .*API/],
  ])('refuses bad file %#, with its name and the cause', (name, text, message) => {
    expect(() => load({ [name]: text })).toThrow(message);
  });
});

describe('the codec', () => {
  const codec = format.codec(
    schemaOf(
      closed(
        { id: string, total: { ...integer, maximum: 2n ** 62n }, lines: { items: full({ sku: string }) } },
        { required: ['id'] },
      ),
    ),
  );

  test('takes an example that leaves required properties out, and supplies them in the bytes', () => {
    const example = { total: 2n ** 62n, lines: [{}] };
    expect(codec.complete(example)).toEqual(example);
    expect(codec.decoder()(codec.encode(example))).toEqual({ id: '', total: 2n ** 62n, lines: [{ sku: '' }] });
  });

  test.each([
    [{ total: 2n ** 62n + 1n }, /total .*maximum/],
    [{ lines: [{ sku: 1 }] }, /lines\[\]\.sku .*string/],
    [{ totl: 1 }, /totl is not allowed/],
  ])('refuses bad example %#, naming the field', (example, message) => {
    expect(() => codec.complete(example)).toThrow(message);
  });
});

test('advises against 64-bit integers as numbers', () => {
  const wide = { ...integer, format: 'int64' };
  const schema = schemaOf(
    object({
      a: wide,
      b: { ...integer, maximum: 2n ** 63n },
      c: { ...wide, maximum: 9 },
      d: integer,
      e: { ...string, format: 'int64' },
    }),
  );
  expect(format.advice(schema).map(({ path }) => path)).toEqual(['a', 'b']);
});
