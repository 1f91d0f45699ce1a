import { Type } from 'avsc';
import { avroFormat } from './avro-format';
import { array, field, fixed, holding, map, order, parse, record, status } from './testing/schemas';

const codecOf = (json) => avroFormat.codec(parse(json));
const logical = (type, logicalType, more = {}) => ({ type, logicalType, ...more });
const money = logical('bytes', 'decimal', { precision: 9, scale: 2 });
const [cat, dog] = [record('pets.Cat', [field('lives', 'int')]), record('pets.Dog', [field('tricks', 'int')])];

test.each([
  ['long', 5n, 5],
  ['bytes', 'ab', Buffer.from('ab')],
  [fixed(2), new Uint8Array([1, 2]), Buffer.from([1, 2])],
  [logical('long', 'timestamp-millis'), new Date(1500), 1500],
  [logical('long', 'timestamp-micros'), '1970-01-01T00:00:01Z', 1_000_000],
  [logical('int', 'date'), new Date('1970-01-03'), 2],
  [logical('int', 'time-millis'), new Date('2020-01-01T00:00:01Z'), 1000],
  [money, 1.28, Buffer.from([0, 128])],
  [fixed(2, { logicalType: 'decimal', scale: 2 }), '-0.01', Buffer.from([255, 255])],
  [['null', 'string'], { string: 'a' }, 'a'],
  [['bytes', 'string'], 'a', 'a'],
  [['string', 'bytes'], { bytes: 'a' }, Buffer.from('a')],
  [['int', 'long'], 2 ** 40, { long: 2 ** 40 }],
  [[cat, dog], { tricks: 1 }, { 'pets.Dog': { tricks: 1 } }],
  [[cat, dog], { Dog: { tricks: 1 } }, { 'pets.Dog': { tricks: 1 } }],
  [map(array(status('AB'))), { k: ['B'] }, { k: ['B'] }],
])('a %j given as %p reaches the handler as it is, and decodes as avsc would', (type, given, decoded) => {
  const codec = codecOf(holding(type));
  const bytes = codec.encode({ x: given });
  expect(codec.complete({ x: given })).toEqual({ x: given });
  expect(Type.forSchema(holding(type)).fromBuffer(bytes)).toEqual({ x: decoded });
  expect(codec.decoder()(bytes)).toEqual({ x: decoded });
});

describe.each(['long', { type: 'long' }])('a long written as %j', (type) => {
  test.each([-4503599627370497, 2n ** 53n, 2n ** 62n, -(2n ** 63n)])('holds %p exactly', (x) => {
    const [reader, writer] = [parse(holding(['null', type])), parse(holding(type))];
    const bytes = avroFormat.codec(writer).encode({ x: typeof x === 'bigint' ? String(x) : x });
    expect(avroFormat.codec(writer).decoder()(bytes)).toEqual({ x });
    expect(avroFormat.codec(reader).decoder(writer, 'resolve')(bytes)).toEqual({ x });
  });
});

test('the handler gets defaults as the decoder gives them, and the encoder fills in the rest', () => {
  const codec = codecOf(
    order(
      field('id', fixed(1)),
      field('raw', 'bytes', { default: '\u00ff' }),
      field('size', ['int', 'long'], { default: 1 }),
      field('pet', cat, { default: { lives: 9 } }),
    ),
  );
  const defaults = { raw: Buffer.from([255]), size: { int: 1 }, pet: { lives: 9 } };
  expect(codec.complete({})).toEqual(defaults);
  expect(codec.decoder()(codec.encode({}))).toEqual({ id: Buffer.from([0]), ...defaults });
});

test.each([
  [holding(array(['null', cat])), { x: [{ livs: 1 }] }, /x\[\]\.livs .* Nearest: lives/],
  [holding('int'), { x: 2 ** 31 }, /x is 2147483648/],
  [holding('long'), { x: '12' }, /x is '12'/],
  [holding('long'), { x: new Date(0) }, /says long/],
  [holding('string'), { x: null }, /x is null/],
  [holding(['null', status('AB')]), { x: 'C' }, /A, B/],
  [holding(fixed(2)), { x: 'abc' }, /says Hash/],
  [holding(money), { x: 1.234 }, /x is 1.234/],
  [order(), [], /says Order/],
])('%j refuses %p', (json, example, message) => {
  expect(() => codecOf(json).complete(example)).toThrow(message);
});

test('each way of decoding sees its own message', () => {
  const writer = parse(order(field('a', 'int')));
  const reader = codecOf(order(field('b', 'long', { aliases: ['a'] }), field('c', ['int', 'null'], { default: null })));
  const bytes = avroFormat.codec(writer).encode({ a: 7 });
  expect(reader.decoder(writer, 'resolve')(bytes)).toEqual({ b: 7, c: null });
  expect(reader.decoder(writer, 'writer')(bytes)).toEqual({ a: 7 });
  expect(() => reader.decoder(writer, 'fixed')(bytes)).toThrow();
});

test('schemas that do not resolve fail each record', () => {
  const decode = codecOf(holding('int')).decoder(parse(order()), 'resolve');
  expect(() => decode(Buffer.alloc(0))).toThrow(/Order\.x/);
});

test.each([array('null'), array('double'), map('int')])('%j fails at once on a count of billions', (type) => {
  const bytes = codecOf('long').encode(2 ** 31);
  expect(() => codecOf(type).decoder()(bytes)).toThrow(/truncated/);
});
