import { incompatibilities } from './incompatibilities';
import type { ProtoSchema } from './proto-model';
import { message, proto } from './testing/proto';

const found = (before: ProtoSchema, after: ProtoSchema) =>
  incompatibilities(after, before).map(({ rule, path }) => `${rule} ${path}`.trim());

test.each([
  ['add a field', 'int32 a = 1;', 'int32 a = 1; string b = 2;', []],
  ['remove a field', 'int32 a = 1; string b = 2;', 'int32 a = 1;', []],
  ['rename a field', 'int32 a = 1;', 'int32 b = 1;', []],
  [
    'change among the varints',
    'int64 a = 1; bool b = 2; uint32 c = 3;',
    'int32 a = 1; uint64 b = 2; E c = 3; enum E { Z = 0; }',
    [],
  ],
  ['bytes to string', 'bytes a = 1;', 'string a = 1;', []],
  ['add, remove and rename enum values', 'enum E { A = 0; B = 1; }', 'enum E { Z = 0; C = 2; }', []],
  ['add a message', '', 'message N {}', []],
  ['add to a oneof', 'oneof o { int32 a = 1; }', 'oneof o { int32 a = 1; int32 b = 2; }', []],
  ['move one field into a new oneof', 'int32 a = 1;', 'oneof o { int32 a = 1; int32 b = 2; }', []],
  ['repeat a string', '2: optional string a = 1;', '2: repeated string a = 1;', []],
  [
    'spell a map out',
    'map<string, int32> a = 1;',
    'repeated AEntry a = 1; message AEntry { option map_entry = true; string key = 1; int32 value = 2; }',
    [],
  ],
  ['repeat a number', '2: optional int32 a = 1;', '2: repeated int32 a = 1;', ['label-changed a']],
  [
    'change a wire type',
    'int32 a_b = 1; int32 c = 2;',
    'string a_b = 1; sint32 c = 2;',
    ['type-changed aB', 'type-changed c'],
  ],
  ["change a map's values", 'map<string, int32> a = 1;', 'map<string, string> a = 1;', ['type-changed a']],
  [
    'change a named type',
    'A a = 1; message A {} message B {}',
    'B a = 1; message A {} message B {}',
    ['type-changed a'],
  ],
  ['change an unused message', 'message N { int32 a = 1; }', 'message N { double a = 1; }', ['type-changed M.N.a']],
  ['remove a message', 'message N {}', '', ['message-removed']],
  [
    'remove from a oneof',
    'oneof o { int32 a = 1; int32 b = 2; }',
    'oneof o { int32 a = 1; }',
    ['oneof-field-removed b'],
  ],
  [
    'move two fields into a oneof',
    'int32 a = 1; int32 b = 2;',
    'oneof o { int32 a = 1; int32 b = 2; }',
    ['moved-into-oneof a'],
  ],
  [
    'merge two oneofs',
    'oneof o { int32 a = 1; } oneof p { int32 b = 2; }',
    'oneof o { int32 a = 1; int32 b = 2; }',
    ['moved-into-oneof b'],
  ],
  ['rename a oneof', 'oneof o { int32 a = 1; int32 b = 2; }', 'oneof p { int32 a = 1; int32 b = 2; }', []],
  [
    'move a field into an existing oneof',
    'oneof o { int32 a = 1; } int32 b = 2;',
    'oneof o { int32 a = 1; int32 b = 2; }',
    ['moved-into-oneof b'],
  ],
  ['add a required field', '2:', 'required int32 a = 1;', ['required-field-added a']],
  ['remove a required field', 'required int32 a = 1;', '2:', ['required-field-removed a']],
])('%s', (_name, before, after, expected) => {
  expect(found(message(before), message(after))).toEqual(expected);
});

test('change the package', () => {
  expect(found(proto('package a; message M { M m = 1; }'), proto('package b; message M { M m = 1; }'))).toEqual([
    'package-changed',
  ]);
});

test('a change in an imported file has its path, its line and a witness', () => {
  const version = (type: string) =>
    proto('import "device.proto"; message M { map<int32, Device> devices = 1; }', {
      'device.proto': `message Device {\n ${type} id = 1; }`,
    });
  expect(incompatibilities(version('int32'), version('string'))).toMatchObject([
    { path: 'devices.*.id', readerPlace: { file: 'device.proto', line: 2 }, witness: { devices: { 0: { id: 'a' } } } },
  ]);
});

test('`type` narrows the comparison to what that message uses', () => {
  const version = (type: string, name: string) =>
    proto(`message A { B b = 1; } message B { ${type} id = 1; } message C { string id = 1; }`, {}, name);
  expect(found(version('string', 'A'), version('int32', 'A'))).toEqual(['type-changed b.id']);
  expect(found(version('string', 'C'), version('int32', 'C'))).toEqual([]);
});

test('a type at 2^2000 paths is compared once', () => {
  const chain = Array.from({ length: 2000 }, (_, n) => `message M${n} { M${n + 1} a = 1; M${n + 1} b = 2; }`).join(
    '\n',
  );
  const version = (type: string) => proto(`${chain} message M2000 { ${type} leaf = 1; M0 again = 2; }`);
  expect(found(version('string'), version('int32'))).toEqual(['type-changed M2000.leaf']);
});
