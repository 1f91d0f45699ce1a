import { reusedNumbers } from './reused-numbers';
import { message, proto } from './testing/proto';

test.each([
  [['string coupon = 7;', '', 'int64 discount = 7;'], ['discount']],
  [['string coupon = 7;', '', 'string note = 7;'], ['note']],
  [['string coupon = 7;', '', 'int64 coupon = 7;'], ['coupon']],
  [['string coupon = 7;', 'int64 discount = 7;'], ['discount']],
  [['string coupon = 7;', '', 'string note = 7;', 'string note = 7;'], ['note']],
  [['reserved 7;', 'string note = 7;'], ['note']],
  [['E e = 1; enum E { Z = 0; A = 1; }', 'E e = 1; enum E { Z = 0; }', 'E e = 1; enum E { Z = 0; B = 1; }'], ['e']],
  [['repeated N n = 1; message N { reserved 1; }', 'repeated N n = 1; message N { bool a_b = 1; }'], ['n[].aB']],
  [
    ['int32 net = 1; int32 tax = 2;', 'int32 tax = 1; int32 net = 2;'],
    ['tax', 'net'],
  ],
  [['int32 net = 1; int32 net_v2 = 2;', 'int32 net_old = 1; int32 net = 2;'], []],
  [['string coupon = 7;', 'string code = 7;'], []],
  [['string coupon = 7;', 'reserved 7;', 'string coupon = 7;'], []],
  [['int32 amount = 7;', 'int32 total = 7;', 'double total = 7;'], []],
  [['', 'string note = 7;'], []],
])('%j', (versions, paths) => {
  const schemas = versions.map(message);
  expect(reusedNumbers(schemas.slice(0, -1), schemas.at(-1)!).map(({ path }) => path)).toEqual(paths);
});

test.each([
  [
    'package a; message M { N n = 1; } message N { reserved 7; }',
    'package b; message M { N n = 1; } message N { bool x = 7; }',
    ['n.x'],
  ],
  ['message M { reserved 7; }', 'message Renamed { bool x = 7; }', ['x']],
  [
    'message M { N n = 1; } message N { reserved 7; }',
    'message M { reserved 1; O o = 2; } message O { bool x = 7; }',
    [],
  ],
])('%s, then %s', (...row) => {
  const [before, after] = [row[0], row[1]].map((text) => proto(`syntax = "proto3"; ${text}`));
  expect(reusedNumbers([before], after).map(({ path }) => path)).toEqual(row[2]);
});
