import { ReadsetError } from '@readset/contract';
import { parseSchema, registryFormOf } from '@readset/schema';
import fc from 'fast-check';
import { tempProject } from '../testing/temp-project';
import { compileProtos, protobufEs, wellKnown } from './testing/protobuf-es';

const FILES: Record<string, string> = {
  'three.proto': `syntax = "proto3";
    package a.b;
    import public "google/protobuf/timestamp.proto";
    option java_package = "shop.events";
    option optimize_for = CODE_SIZE;
    message Order {
      map<string, Line> by_sku = 9;
      message Line { repeated sint64 counts = 1 [packed = false]; State state = 2; }
      map<int32, State> states = 8;
      optional bytes note_1 = 1 [json_name = "remark", deprecated = true];
      oneof payer { string card = 7; .google.protobuf.Timestamp due = 3; }
      enum State { option allow_alias = true; NEW = 0; OPEN = 0; GONE = -1; reserved 5 to 6; }
      reserved 20, 30 to max;
      reserved "old";
    }
    message Tally { message Part {}
      map<string, double> sums = 1; }`,
  'two.proto': `syntax = "proto2";
    message Old {
      required string name = 1 [default = "a \\"b\\"\\n"];
      optional Kind kind = 2 [default = B];
      message Before {}
      repeated group Item = 3 { optional float weight = 1 [default = 1.5]; }
      map<string, bool> flags = 4;
      message After {}
      oneof either { int32 left = 5; Item right = 6; }
      optional double rate = 7 [default = 1.50];
      optional double least = 8 [default = -inf];
      optional int32 mask = 9 [default = 0x10];
      optional bytes magic = 10 [default = "\\x01a\\n"];
      optional string sign = 11 [default = "\\u20ac"];
      extensions 100 to 199;
    }
    enum Kind { A = 1; B = 2; }`,
  'edition.proto': `edition = "2023";
    package c;
    option features.field_presence = IMPLICIT;
    message New {
      int32 count = 1 [features.field_presence = EXPLICIT];
      New next = 2 [features.message_encoding = DELIMITED];
      reserved gone;
    }`,
};

const form = registryFormOf('PROTOBUF');
const sourceOf = (text: string) => ({ format: 'protobuf', main: 'a.proto', files: { 'a.proto': text } }) as const;
const { FileDescriptorProtoSchema } = wellKnown;
const compiled = new Map<string, Buffer>();

function readable(bytes: Buffer) {
  const { name: _name, ...file } = protobufEs.toJson(
    FileDescriptorProtoSchema,
    protobufEs.fromBinary(FileDescriptorProtoSchema, bytes),
  );
  return file;
}

beforeAll(async () => {
  const registry = await compileProtos(tempProject(FILES).dir);
  for (const name of Object.keys(FILES)) {
    compiled.set(name, Buffer.from(protobufEs.toBinary(FileDescriptorProtoSchema, registry.getFile(name).proto)));
  }
});

test.each(Object.entries(FILES))(
  "%s is described as buf describes it, and buf's descriptor reads back",
  (name, text) => {
    const bytes = compiled.get(name)!;
    const printed = form.decode(bytes.toString('base64'));
    for (const each of [text, printed]) {
      expect(readable(Buffer.from(form.formats!.serialized!(sourceOf(each)), 'base64'))).toEqual(readable(bytes));
    }
    expect(form.normalForm(sourceOf(printed))).toEqual(form.normalForm(sourceOf(text)));
  },
);

test('a damaged descriptor is read or refused, and never crashes', () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(127)), { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.constantFrom(...compiled.values()), fc.noBias(damage), (intact, changes) => {
    const bytes = Buffer.from(intact);
    for (const [position, byte] of changes) bytes[position % bytes.length] = byte;
    try {
      const source = sourceOf(form.decode(bytes.toString('base64')));
      parseSchema(source);
      return Boolean(form.normalForm(source) && form.formats!.serialized!(source));
    } catch (error) {
      if (error instanceof ReadsetError) return true;
      throw error;
    }
  });
  expect(fc.check(property, { seed: 7, numRuns: Number(process.env.READSET_CASES ?? 500) })).toMatchObject({
    failed: false,
  });
});
