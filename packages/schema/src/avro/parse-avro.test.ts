import { array, field, fixed, holding, order, parse, parseText, record, status } from './testing/schemas';

const firstField = (json) => parse(json).root.fields[0];

test('a byte-order mark, CRLF and comments change nothing, and each field keeps its line', () => {
  const lines = [
    '\uFEFF/* Licence */',
    '{ "type": "record", "name": "a.B", "fields": [ // two',
    '{"name": "x", "type": "int"},',
  ];
  const schema = parseText(
    [...lines, '{', '"name": "y", "type": "long", "default": 9007199254740993 }]}'].join('\r\n'),
  );
  expect(schema.name).toBe('a.B');
  expect(schema.root.fields).toMatchObject([
    { id: 'a.avsc#a.B.x', demanded: true, place: { file: 'a.avsc', line: 3 } },
    { default: 9007199254740993n, place: { line: 5 } },
  ]);
});

test('names resolve in the enclosing namespace, before or after their definition', () => {
  const { root } = parse(
    record('shop.Order', [field('a', 'Status'), field('b', status('A')), field('c', 'shop.Status')]),
  );
  expect(new Set(root.fields.map(({ type }) => type)).size).toBe(1);
  expect(root.fields[0].type.label).toBe('shop.Status');
});

test('`type` picks one of several, by its full or simple name', () => {
  const several = [record('a.Line', []), record('b.Line', []), record('a.Order', [field('x', 'Line')])];
  expect([parse(several, 'Order').name, parse(several, 'b.Line').name]).toEqual(['a.Order', 'b.Line']);
  expect(() => parse(several, 'Line')).toThrow(/a\.Line or b\.Line/);
  expect(() => parse(several, 'a.Ordr')).toThrow(/Nearest: a\.Order/);
});

test.each([
  [holding({ type: 'long', logicalType: 'timestamp-micros' }), 'timestamp-micros'],
  [holding('long', { logicalType: 'time-micros' }), 'time-micros'],
  [holding({ type: 'bytes', logicalType: 'decimal', precision: 4 }), 'decimal with scale 0'],
  [holding(fixed(4, { logicalType: 'decimal', precision: 9, scale: 2 })), 'decimal with scale 2'],
  [holding({ type: 'long', 'connect.name': 'io.debezium.time.MicroTimestamp' }), 'timestamp-micros'],
  [holding('long'), undefined],
])('the meaning of %j is %s', (json, meaning) => {
  expect(firstField(json).type.meaning).toBe(meaning);
});

test.each([
  [['null', 'string', 'long'], undefined],
  [
    ['null', 'int', 'long'],
    ['null', 'int', 'long'],
  ],
  [
    ['string', status('A', { namespace: 'a' })],
    ['string', 'a.Status'],
  ],
])('the union %j has the tags %j', (union, tags) => {
  expect(parse(union).root.tags).toEqual(tags);
});

test.each([
  [{ deprecated: true }, true],
  [{ deprecated: 'use y' }, true],
  [{ deprecated: false }, undefined],
  [{ doc: 'DEPRECATED: use y' }, true],
  [{ doc: 'The total. @deprecated since 2.0' }, true],
  [{ doc: 'Replaces the deprecated y' }, undefined],
])('a field with %j is deprecated: %s', (more, deprecated) => {
  expect(firstField(holding('int', more)).deprecated).toBe(deprecated);
});

test.each([
  ['an empty file', ' \n', /empty/],
  ['a cut file', '{\n"type": "rec', /:2: this is not valid JSON/],
  ['a trailing comma', '["int",]', /not valid JSON/],
  ['deep nesting', '['.repeat(100_000), /deeper than .*256/],
  ['a document that is no schema', { orderId: 1 }, /not an Avro type/],
  ['a bare null', holding([null, 'int']), /"null" in quotes/],
  ['a misspelt type', holding('strng'), /nearest: string/],
  ['an inherited name as a type', holding('constructor'), /not defined/],
  ['an array spelt on the field', holding('array', { items: 'int' }), /as an object/],
  ['a record with no fields', { type: 'record', name: 'A' }, /"fields"/],
  ['a field twice', order(field('x', 'int'), field('x', 'int')), /two fields named x/],
  ['a type twice', order(field('x', fixed(1)), field('y', fixed(1))), /defined twice/],
  ['a branch twice', [array('int'), array('long')], /array twice/],
  ['a union in a union', ['null', ['int']], /another union/],
  ['a bad name', order(field('a-b', 'int')), /"name"/],
  ['a symbol twice', status('AA'), /"symbols"/],
  ['a default symbol that is none', status('A', { default: 'B' }), /default of Status/],
  ['a negative size', fixed(-1), /"size"/],
  ['a default of another type', holding('string', { default: null }), /default of x/],
  ['a default out of range', holding('int', { default: 2 ** 31 }), /default of x/],
])('%s is refused with the file and the cause', (_case, input, cause) => {
  const load = () => (typeof input === 'string' ? parseText(input) : parse(input));
  expect(load).toThrow(expect.objectContaining({ name: 'ReadsetError', message: expect.stringMatching(/^a\.avsc:/) }));
  expect(load).toThrow(cause);
});
