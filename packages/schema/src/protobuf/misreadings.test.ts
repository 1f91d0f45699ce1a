import { fieldMisreadings } from './field-misreadings';
import { misreadings } from './misreadings';
import { message } from './testing/proto';

const withEnum = (values: string, name = 'E') => `${name} a = 1; enum ${name} { ${values} }`;
const entries = (type: string) => `repeated N a = 1; message N { string key = 1; ${type} value = 2; }`;

test.each([
  ['int64 a = 1;', 'int32 a = 1;', []],
  ['int64 a = 1;', 'uint32 a = 1;', []],
  ['int32 a = 1;', 'bool a = 1;', []],
  ['bytes a = 1;', 'string a = 1;', []],
  ['repeated int32 a = 1;', 'int32 a = 1;', []],
  ['int32 a = 1;', 'int64 a = 1;', [['value-truncated', 2 ** 31]]],
  ['uint64 a = 1;', 'int32 a = 1;', [['value-truncated', -1]]],
  ['sfixed64 a = 1;', 'fixed64 a = 1;', [['value-truncated', '9223372036854775808']]],
  ['bool a = 1;', 'int32 a = 1;', [['value-truncated', 2]]],
  ['sint32 a = 1;', 'int32 a = 1;', [['type-changed', 1]]],
  ['float a = 1;', 'fixed32 a = 1;', [['type-changed', 1]]],
  ['double a = 1;', 'float a = 1;', [['type-changed', 1]]],
  ['string a = 1;', 'repeated string a = 1;', [['type-changed', ['a', 'a']]]],
  ['2: optional string a = 1;', 'bytes a = 1;', [['precision-lost', '/w==']]],
  ['map<int32, bool> a = 1;', 'map<uint32, bool> a = 1;', [['value-truncated', { [2 ** 31]: true }]]],
  ['map<string, int64> a = 1;', entries('int32'), []],
  [entries('int32'), 'map<string, int64> a = 1;', [['type-changed', { key: 1 }]]],
  ['int32 a = 1;', withEnum('A = 0; B = -1;'), []],
  ['uint32 a = 1;', withEnum('A = 0; B = -1;'), [['value-truncated', 'B']]],
  [withEnum('A = 0; B = 1;'), 'int32 a = 1;', [['values-widened', 2]]],
  [withEnum('A = 0; B = 1;'), withEnum('A = 0; RENAMED = 1;'), []],
  [withEnum('OLD_A = 0;', 'Old'), withEnum('NEW_A = 0;', 'New'), []],
  [withEnum('RED = 0;', 'Colour'), withEnum('PAID = 0;', 'Status'), [['symbol-unknown', 'PAID']]],
  [withEnum('A = 0;'), withEnum('A = 0; B = 1;'), [['symbol-unknown', 'B']]],
  [withEnum('A = 0; B = 1;'), withEnum('A = 0; B = 2;'), [['type-changed', 'B']]],
])('a reader with %s and a writer with %s', (reader, writer, expected) => {
  const typeOf = (fields: string) => message(fields).root.fields[0]!.type;
  expect(misreadings(typeOf(reader), typeOf(writer)).map(({ rule, value }) => [rule, value])).toEqual(expected);
});

test.each([
  ['oneof o { int32 a = 1; int32 b = 2; }', 'oneof renamed { int32 a = 1; int32 b = 2; }', []],
  ['oneof o { int32 a = 1; int32 b = 2; }', 'int32 a = 1; int32 b = 2;', [{ a: 1, b: 1 }]],
  ['2: optional group A = 1 {}', 'M a = 1;', [{ a: {} }]],
  ['2: optional int32 a = 1 [default = 5];', 'int32 a = 1;', [{ a: 0 }]],
])('the first field of %s, from a writer with %s', (readerFields, writerFields, expected) => {
  const reader = message(readerFields).root;
  expect(fieldMisreadings(reader.fields[0]!, reader, message(writerFields).root).map(({ value }) => value)).toEqual(
    expected,
  );
});
