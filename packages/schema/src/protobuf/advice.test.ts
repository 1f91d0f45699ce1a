import { advice } from './advice';
import { message } from './testing/proto';

test.each([
  ['int32 a = 1;', 'int32 a = 1; int32 b = 2;', ['number-not-reserved b']],
  ['int32 a = 1; reserved 2;', 'int32 a = 1; int32 b = 2;', []],
  ['int32 a = 1; int32 c = 3;', undefined, ['number-not-reserved ']],
  ['int32 a = 1; int32 c = 100;', undefined, []],
  ['E e = 1; enum E { PAID = 0; }', undefined, ['enum-without-default e']],
  ['E e = 1; enum E { E_UNSPECIFIED = 0; }', undefined, []],
])('%s after %s', (fields, earlier, expected) => {
  const found = advice(message(fields), earlier === undefined ? undefined : message(earlier));
  expect(found.map(({ rule, path }) => `${rule} ${path}`)).toEqual(expected);
});
