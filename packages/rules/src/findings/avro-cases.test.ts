import { field, holding, order, record, status } from '../../../schema/src/avro/testing/schemas';
import { compare } from './compare';
import { avro, offerOf, recordedContract } from './testing/builders';

const logical = (logicalType) => holding({ type: 'long', logicalType });
const decimal = (scale) => holding({ type: 'bytes', logicalType: 'decimal', precision: 9, scale });
const x = field('x', 'int');

function found(reader, writer, decoding, reads) {
  const { detections } = compare(recordedContract({ reads, schema: avro(reader), decoding }), offerOf(avro(writer)));
  return detections.map(({ severity, rule }) => `${severity} ${rule}`);
}

test.each([
  ['a removal that a default hides', holding('int', { default: 0 }), order(), 'resolve', 'break field-missing'],
  ['long as float', holding('float'), holding('long'), 'resolve', 'risk precision-lost'],
  ['long as double', holding('double'), holding('long'), 'resolve', 'risk precision-lost'],
  ['int as float', holding('float'), holding('int'), 'resolve', 'risk precision-lost'],
  ['bytes as string', holding('string'), holding('bytes'), 'resolve', 'risk precision-lost'],
  [
    'a timestamp become a time',
    logical('timestamp-micros'),
    logical('time-micros'),
    'resolve',
    'break meaning-changed',
  ],
  ['another scale', decimal(2), decimal(3), 'resolve', 'break meaning-changed'],
  [
    'a defaulted symbol',
    holding(status('A', { default: 'A' })),
    holding(status('AB')),
    'resolve',
    'note symbol-defaulted',
  ],
  ['a new symbol', holding(status('A', { default: 'A' })), holding(status('AB')), 'writer', 'risk symbol-unknown'],
  ['a new null', holding('int'), holding(['null', 'int']), 'writer', 'risk field-may-be-null'],
  ['an alias', holding('int', { aliases: ['y'] }), order(field('y', 'int')), 'writer', 'break field-missing'],
  ['reordered symbols', holding(status('A')), holding(status('B')), 'fixed', 'break type-changed'],
])('%s matters only to a consumer that reads the field', (_case, reader, writer, decoding, expected) => {
  expect(found(reader, writer, decoding, ['x'])).toEqual([expected]);
  expect(found(reader, writer, decoding, [])).toEqual([]);
});

test.each([
  ['a removed field with no default', order(x), order(), 'resolve', 'break field-missing'],
  ['a widened int', holding('int'), holding('long'), 'resolve', 'break undecodable'],
  ['another namespace', record('a.Order', [x]), record('b.Order', [x]), 'resolve', 'break undecodable'],
  [
    'an alias beside its new name',
    order({ ...x, aliases: ['y'] }),
    order(x, field('y', 'int')),
    'resolve',
    'break undecodable',
  ],
  ['an added field', order(x), order(x, field('y', 'int', { default: 0 })), 'fixed', 'break undecodable'],
])(
  "%s breaks a consumer that reads nothing, unless it uses the writer's schema",
  (_case, reader, writer, decoding, expected) => {
    expect(found(reader, writer, decoding, [])).toEqual([expected]);
    expect(found(reader, writer, 'writer', [])).toEqual([]);
  },
);

test.each([
  ['UAC', ['value-never-sent', 'symbol-defaulted']],
  ['UABC', ['symbol-defaulted']],
  ['UA', []],
])('an enum with a default, whose B the consumer tests, comes to have %s', (symbols, expected) => {
  const [before, after] = ['UAB', symbols].map((each) => avro(holding(status(each, { default: 'U' }))));
  const contract = recordedContract({ reads: [{ path: 'x', symbols: ['B'] }], schema: before });
  expect(compare(contract, offerOf(after), offerOf(before)).detections.map(({ rule }) => rule)).toEqual(expected);
});

test.each([
  [16, []],
  [32, ['meaning-changed']],
])('a fixed of 16 bytes that is read by name comes to have %d', (size, expected) => {
  const [before, after] = [16, size].map((each) => offerOf(avro(holding({ type: 'fixed', name: 'Hash', size: each }))));
  expect(compare(recordedContract({ reads: ['x'] }), after, before).detections.map(({ rule }) => rule)).toEqual(
    expected,
  );
});
