import { protobufFormat } from './protobuf-format';
import { message } from './testing/proto';

test.each([
  ['a changed wire type is skipped', 'int32 a = 1;', 'string a = 1;', []],
  ['proto2 takes any bytes as a string', '2: optional string a = 1;', 'bytes a = 1;', []],
  ['bytes take a message', 'bytes a = 1;', 'M a = 1;', []],
  ['packed doubles split into floats', 'repeated float a = 1;', 'repeated double a = 1;', []],
  ['an empty message is valid text', 'string a = 1;', 'N a = 1; message N {}', []],
  ['packed floats are too short for doubles', 'repeated double a = 1;', 'repeated float a = 1;', ['type-changed a']],
  ['bytes as a string', 'string a = 1;', 'bytes a = 1;', ['type-changed a']],
  ["bytes as a map's string", 'map<int32, string> a = 1;', 'map<int32, bytes> a = 1;', ['type-changed a.*']],
  ['a message as a string', 'string a = 1;', 'N a = 1; message N { int32 b = 1; }', ['type-changed a']],
  ['a string as a message', 'M a = 1;', 'string a = 1;', ['type-changed a']],
  ['a string as packed numbers', 'repeated int32 a = 1;', 'string a = 1;', ['type-changed a']],
  ['a required field is gone', 'required int32 a = 1;', '', ['field-missing a']],
  [
    'a required field is optional',
    'repeated N n = 1; message N { required int32 a = 1; }',
    'N n = 1; message N { int32 a = 1; }',
    ['field-may-be-absent n[].a'],
  ],
  ['a required field has another wire type', 'required int32 a = 1;', 'required string a = 1;', ['type-changed a']],
  [
    'a required closed enum has a new value',
    'required E a = 1; enum E { A = 1; }',
    'required E a = 1; enum E { A = 1; B = 2; }',
    ['symbol-unknown a'],
  ],
])('%s', (_name, readerFields, writerFields, expected) => {
  const [reader, writer] = [message(readerFields), message(writerFields)];
  const failures = protobufFormat.decodingFailures(reader, writer, 'resolve');
  expect(failures.map(({ rule, path }) => `${rule} ${path}`)).toEqual(expected);
  for (const { witness } of failures) {
    const bytes = protobufFormat.codec(writer).encode(witness);
    expect(() => protobufFormat.codec(reader).decoder(writer)(bytes)).toThrow();
  }
});
