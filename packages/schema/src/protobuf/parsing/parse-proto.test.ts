import { protobufFormat } from '../protobuf-format';
import { messageAt, messageIndexes } from '../message-indexes';
import { message, proto } from '../testing/proto';

const ORDER = `/* Licensed to all. */
syntax = "proto3";
package shop;
import "google/protobuf/timestamp.proto";
option java_package = "a" 'b';

message Order {
  // The id.
  string order_id = 1 [(rules).text = { min: 1, in: ["}"] }];
  optional int64 total = 0x2 [deprecated = true]; // In cents.
  repeated Line lines = 3;
  map<string, Order> related = 4;
  oneof payment { string card = 5; }
  google.protobuf.Timestamp at = 6;
  message Line { .shop.Order order = 1; }
  reserved 7, 9 to max;
}
service Orders { rpc Get(Order) returns (stream Order) { option (http) = { get: "/a" }; } }
`;

describe('reading a file', () => {
  test.each([
    ['plain', ORDER],
    ['with a byte-order mark and CRLF', `\ufeff${ORDER.replaceAll('\n', '\r\n')}`],
  ])('%s', (_name, text) => {
    const { root, name } = protobufFormat.parse({ format: 'protobuf', main: 'o.proto', files: { 'o.proto': text } });
    expect(name).toBe('shop.Order');
    expect(root).toMatchObject({
      place: { file: 'o.proto', line: 7 },
      fields: [
        { name: 'order_id', key: 'orderId', presence: 'always', default: '', doc: 'The id.', place: { line: 9 } },
        {
          number: 2,
          presence: 'optional',
          deprecated: true,
          doc: 'In cents.',
          type: { label: 'int64', place: { line: 10 } },
        },
        { presence: 'always', doc: undefined, type: { kind: 'list', items: { label: 'shop.Order.Line' } } },
        { presence: 'always', type: { kind: 'map', values: { label: 'shop.Order' } } },
        { presence: 'optional', oneof: 'payment' },
        { presence: 'unstated', type: { meaning: 'timestamp' } },
      ],
    });
  });

  test('proto2 has required fields, groups and exact defaults', () => {
    const { fields } = message(`required string a = 1;
      optional int64 b = 2 [default = -9007199254740993];
      optional string c = 3 [default = "\\303\\251\\n"];
      repeated group Item = 4 { optional float d = 5 [default = -inf]; }`).root;
    expect(fields).toMatchObject([
      { presence: 'always', demanded: true },
      { presence: 'unstated', default: -9007199254740993n },
      { default: 'é\n' },
      { name: 'item', delimited: true, type: { items: { fields: [{ default: -Infinity }] } } },
    ]);
  });

  test('editions take features from the field, else the file', () => {
    const { fields } = proto(`edition = "2023";
      message M {
        int32 a = 1;
        int32 b = 2 [features.field_presence = IMPLICIT];
        int32 c = 3 [features = { field_presence: LEGACY_REQUIRED }];
        E d = 4;
      }
      enum E { A = 1; }
      option features.enum_type = CLOSED;`).root;
    expect(fields).toMatchObject([
      { presence: 'unstated' },
      { implicit: true },
      { demanded: true },
      { type: { closed: true } },
    ]);
  });

  test.each([
    ['message M {\n string a = 1 }', 2],
    ['message M {\n string a = 1;', 2],
    ['\n/* open', 2],
    ['message M {\n string a = 0; }', 2],
    ['message M {\n string a = 19000; }', 2],
    ['message M { string a = 1;\n string b = 1; }', 2],
    ['message M { string a = 1;\n string a = 2; }', 2],
    ['message M {\n string a = 1;\n reserved 1; }', 2],
    ['message M {\n string a = 8;\n reserved 20, 4, 2 to 9, 3; }', 2],
    ['message M {\n required string a = 1; }', 2],
    ['message M {\n Missing a = 1; }', 2],
    ['message M {\n map<float, string> a = 1; }', 2],
    ['message M {}\n\nmessage M {}', 3],
    ['\nenum E { A = 1; }', 2],
    ['\nimport "missing.proto";', 2],
    ['syntax = "proto2"; message M {\n string a = 1; }', 2],
    ['syntax = "proto4";', 1],
  ])('refuses %j at line %i', (text, line) => {
    expect(() => proto(text)).toThrow(`main.proto:${line}:`);
  });

  test('refuses an empty file, and one that is nested too deeply', () => {
    const parse = (text: string) => () => protobufFormat.parse({ format: 'protobuf', main: 'a', files: { a: text } });
    expect(parse('// Nothing.\n')).toThrow(expect.objectContaining({ code: 'bad-input' }));
    expect(parse('message M {'.repeat(50_000))).toThrow(expect.objectContaining({ code: 'over-limit' }));
  });
});

test('`export` and `local` may begin the name of a type', () => {
  const { root } = proto('package export.local; message M { export.local.M a = 1; local.M b = 2; }');
  expect(root.fields.map(({ type }) => type)).toEqual([root, root]);
});

describe('imports', () => {
  const gather = (files: Record<string, string>, include: string[] = []) =>
    protobufFormat.gather('protos/shop/order.proto', {
      include,
      isFile: (path) => path in files,
      read: (path) => files[path]!,
      list: () => [],
    });
  const order =
    'syntax = "proto3"; /* import "no.proto"; */ import "lib/device.proto"; message Order { Device device = 1; }';

  test.each([
    ['protos/shop/lib/device.proto', []],
    ['protos/lib/device.proto', []],
    ['lib/device.proto', []],
    ['vendor/lib/device.proto', ['vendor']],
    ['vendor/lib/device.proto', ['vendor/lib/device.proto']],
  ])('finds %s with include %j', (path, include) => {
    const main = 'protos/shop/order.proto';
    const files = gather({ [main]: order, [path]: 'syntax = "proto3"; message Device {}', 'no.proto': '' }, include);
    expect(Object.keys(files)).toEqual([main, path]);
    expect(protobufFormat.parse({ format: 'protobuf', main, files }).root).toMatchObject({
      fields: [{ type: { place: { file: path } } }],
    });
  });

  test.each([
    ['google/protobuf/struct.proto', 'google.protobuf.Struct'],
    ['google/protobuf/wrappers.proto', 'google.protobuf.UInt64Value'],
    ['google/protobuf/api.proto', 'google.protobuf.Api'],
    ['google/protobuf/descriptor.proto', 'google.protobuf.FileDescriptorSet'],
    ['google/type/phone_number.proto', 'google.type.PhoneNumber'],
    ['google/type/money.proto', 'google.type.Money'],
  ])('%s is built in', (file, type) => {
    expect(proto(`import "${file}"; message M { ${type} a = 1; }`).root.fields[0]?.type.label).toBe(type);
  });

  test('a file that only defines options may be missing', () => {
    expect(proto('import "validate.proto"; message M { string a = 1 [(validate.min) = 1]; }').name).toBe('M');
  });

  test.each([
    ['shop/money.proto', 'Money'],
    ['shop/money.proto', 'Date'],
    ['google/type/v2/type/date.proto', 'type.Date'],
  ])('but %s may not, where it could define %s', (file, type) => {
    const imports = `import "${file}"; import "google/type/date.proto";`;
    const text = `package google.type.v2; ${imports} message M { ${type} a = 1 [(validate.min) = 1]; }`;
    expect(() => proto(text)).toThrow(file);
  });
});

describe('choosing the message', () => {
  const text =
    'package p; enum E { Z = 0; } message A { message X {} } message B { map<string, A> m = 1; message X {} message Y {} }';

  test.each([
    [undefined, 'p.A', [0]],
    ['B', 'p.B', [1]],
    ['.p.B.X', 'p.B.X', [1, 0]],
    ['Y', 'p.B.Y', [1, 1]],
  ])('%s is %s, at %j', (type, name, indexes) => {
    const schema = proto(text, {}, type);
    expect([schema.name, messageIndexes(schema), messageAt(schema.source, indexes)]).toEqual([name, indexes, name]);
  });

  test('an ambiguous name, an unknown name and an index past the end are refused', () => {
    expect(() => proto(text, {}, 'X')).toThrow(expect.objectContaining({ code: 'usage' }));
    expect(() => proto(text, {}, 'C')).toThrow(expect.objectContaining({ code: 'unknown-name' }));
    expect(() => messageAt(proto(text).source, [2])).toThrow(expect.objectContaining({ code: 'bad-input' }));
  });
});
