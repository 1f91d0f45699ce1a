import { compare } from './compare';
import { offerOf, proto, recordedContract } from './testing/builders';

function findings(reader: string, writer: string, reads: string[], syntax = 'proto3') {
  const file = (fields: string) => proto(`syntax = "${syntax}"; message M { ${fields} }`);
  const { detections } = compare(recordedContract({ schema: file(reader), reads }), offerOf(file(writer)));
  return detections
    .filter(({ severity }) => severity !== 'note')
    .map(({ severity, rule, field }) => `${severity} ${rule} ${field}`);
}

test.each([
  ['a rename', 'string a = 1;', 'string renamed = 1;', []],
  ['an added field', 'string a = 1;', 'string a = 1; repeated E b = 2; enum E { Z = 0; }', []],
  ['an unread field removed', 'string a = 1; string b = 2;', 'string a = 1;', []],
  ['an unread field retyped', 'string a = 1; int32 b = 2;', 'string a = 1; string b = 2;', []],
  ['a field that gains presence', 'string a = 1;', 'optional string a = 1;', []],
  ['a field moved into a oneof', 'bool a = 1;', 'oneof o { bool a = 1; bool b = 2; }', ['risk field-may-be-absent a']],
  ['a field moved into a oneof of its own', 'bool a = 1;', 'oneof o { bool a = 1; }', []],
  ['a narrower writer', 'int64 a = 1;', 'int32 a = 1;', []],
  ['a read field removed', 'string a = 1;', 'reserved 1;', ['break field-missing a']],
  ['two numbers swapped', 'string a = 1; string b = 2;', 'string a = 2; string b = 1;', ['break field-renumbered a']],
  ['a wider writer', 'int32 a = 1;', 'int64 a = 1;', ['break value-truncated a']],
  ['the other sign', 'uint32 a = 1;', 'int32 a = 1;', ['break value-truncated a']],
  ['unread bytes as a string', 'bool a = 1; string b = 2;', 'bool a = 1; bytes b = 2;', ['break undecodable b']],
  [
    'a field taken out of its oneof',
    'oneof o { bool a = 1; bool b = 2; }',
    'bool a = 1; bool b = 2;',
    ['break value-truncated a'],
  ],
  ['a renamed enum value', 'E a = 1; enum E { Z = 0; A = 1; }', 'E a = 1; enum E { Z = 0; B = 1; }', []],
  [
    "a reserved enum value's number given to another",
    'E a = 1; enum E { Z = 0; A = 1; }',
    'E a = 1; enum E { Z = 0; B = 1; reserved "A"; }',
    ['risk symbol-unknown a'],
  ],
  ['a new enum value', 'E a = 1; enum E { Z = 0; }', 'E a = 1; enum E { Z = 0; N = 1; }', ['risk symbol-unknown a']],
])('%s', (_name, reader, writer, expected) => {
  expect(findings(reader, writer, ['a'])).toEqual(expected);
});

test.each([
  ['wait_ms', 'wait_seconds', ['risk meaning-changed waitMs']],
  ['price_cents', 'price_micros', ['risk meaning-changed priceCents']],
  ['nanos', 'cents', ['risk meaning-changed nanos']],
  ['wait_ms', 'delay_millis', []],
  ['price_cents', 'price_minor', []],
  ['price', 'price_cents', []],
  ['min_days', 'least_days', []],
])('%s renamed to %s', (before, after, expected) => {
  const key = before.replace(/_(.)/, (_all, letter) => letter.toUpperCase());
  expect(findings(`int64 ${before} = 1;`, `int64 ${after} = 1;`, [key])).toEqual(expected);
});

test.each([
  ['Place', 'street', 'city', ['risk field-renumbered a.name']],
  ['Buyer', 'full_name', 'email', []],
  ['Person', 'full_name', 'mail', []],
])('Person { name, email } becomes %s { %s, %s }', (type, first, second, expected) => {
  const holder = (name, one, two) => `${name} a = 1; message ${name} { string ${one} = 1; string ${two} = 2; }`;
  expect(findings(holder('Person', 'name', 'email'), holder(type, first, second), ['a.name'])).toEqual(expected);
});

test.each([
  ['int32 a = 1;', 'int64 a = 1;', ['type-changed']],
  ['int32 a = 1;', 'sint32 a = 1;', []],
  ['E a = 1; enum E { Z = 0; A = 1; }', 'E a = 1; enum E { Z = 0; A = 2; }', ['type-changed']],
  ['E a = 1; enum E { Z = 0; A = 1; }', 'E a = 1; enum E { Z = 0; RENAMED = 1; }', []],
])('a consumer with no schema takes numbers, and %s becomes %s', (before, after, expected) => {
  const offer = (fields: string) => offerOf(proto(`syntax = "proto3"; message M { ${fields} }`));
  const contract = recordedContract({ reads: [{ path: 'a', kinds: ['number'] }] });
  expect(compare(contract, offer(after), offer(before)).detections.map(({ rule }) => rule)).toEqual(expected);
});

test.each([
  [['paidBy'], ['risk field-missing card']],
  [['paidBy.case', 'paidBy.value.last4'], ['risk field-missing card']],
  [['paidBy', 'card.last4'], ['break field-missing card']],
])('code that reads a oneof as %j needs its members', (reads, whenRemoved) => {
  const fields = (card: string) =>
    `oneof paid_by { ${card} string iban = 2; } message Card { string last4 = 1; } string note = 3;`;
  const own = fields('Card card = 1;');
  const withoutNote = findings(own, own.replace('string note = 3;', ''), reads);
  expect(withoutNote.filter((finding) => !finding.includes('may-be-absent'))).toEqual([]);
  expect(findings(own, fields(''), reads)).toEqual(whenRemoved);
});

test("a decoder's own key is no field", () => {
  expect(findings('string a = 1;', 'string a = 1;', ['$typeName'])).toEqual([]);
});

test('a required field that is gone breaks a consumer that never reads it', () => {
  const kept = 'optional string a = 1;';
  expect(findings(`${kept} required string b = 2;`, kept, ['a'], 'proto2')).toEqual(['break field-missing b']);
});

test('a change in an imported file breaks the readers of that field alone', () => {
  const version = (type: string) => {
    const source = proto('syntax = "proto3"; import "device.proto"; message M { Device device = 1; }');
    source.files['device.proto'] = `syntax = "proto3";\nmessage Device { ${type} id = 1; string name = 2; }`;
    return source;
  };
  const reading = (path: string) =>
    compare(recordedContract({ schema: version('string'), reads: [path] }), offerOf(version('int32'))).detections;
  expect(reading('device.id')).toMatchObject([
    { rule: 'type-changed', field: 'device.id', schemaLocation: 'device.proto:2' },
  ]);
  expect(reading('device.name')).toEqual([]);
});

const message = (fields: string) => proto(`syntax = "proto3"; message M { ${fields} }`);

/** What a change brings that the baseline did not have. */
function introduced(before: string, after: string, recorded) {
  const contract = recordedContract(recorded);
  const [old, now] = [before, after].map(
    (fields) => compare(contract, offerOf(message(fields)), offerOf(message(before))).detections,
  );
  return now
    .filter(({ key }) => !old.some((each) => each.key === key))
    .map(({ severity, rule }) => `${severity} ${rule}`);
}

const ENUM = 'enum E { Z = 0; A = 1; }';

test.each([
  ['double', ['break type-changed']],
  ['int32', ['risk values-widened']],
  ['string', ['break type-changed']],
])('a consumer with no schema takes an enum as a number, and it becomes %s', (type, expected) => {
  const reads = [{ path: 'a', kinds: ['number'] }];
  expect(introduced(`E a = 1; ${ENUM}`, `${type} a = 1;`, { reads })).toEqual(expected);
});

test.each([
  ['with no other sign', 'string c = 1; string b = 2;', ['note field-renamed']],
  ['and the old name is reserved', 'string c = 1; reserved "a"; string b = 2;', ['risk field-renumbered']],
  ['and the old name lives on', 'string c = 1; string b = 2; string a = 3;', ['break field-renumbered']],
  ['which had another number', 'string b = 1;', ['break field-renumbered']],
])('a number gets a new name %s', (_sign, after, expected) => {
  const schema = message('string a = 1;');
  expect(introduced('string a = 1; string b = 2;', after, { schema, reads: ['a'] })).toEqual(expected);
  expect(introduced('string a = 1; string b = 2;', after, { schema, reads: [] })).toEqual([]);
});

test.each([
  ['repeated string a = 1;', 'string a = 1;', ['risk meaning-changed']],
  ['int32 a = 1;', 'bool a = 1;', ['risk meaning-changed']],
  ['int64 a = 1;', 'int32 a = 1;', []],
  ['int64 a = 1;', 'uint32 count = 1;', ['risk field-renumbered']],
  ['optional int32 a = 1;', 'int32 a = 1;', ['risk default-changed']],
])('%s becomes %s, which the decoder takes', (before, after, expected) => {
  expect(introduced(before, after, { schema: message(before), reads: ['a'] })).toEqual(expected);
  expect(introduced(before, after, { schema: message(before), reads: [] })).toEqual([]);
});

test('a map that is read by a name gets numbers for keys', () => {
  const found = introduced('map<string, string> a = 1;', 'map<int32, string> a = 1;', { reads: ['a.priority'] });
  expect(found).toEqual(['break field-missing']);
});

describe('a oneof', () => {
  const shown = (path, more = {}) => ({ path, kinds: ['string'], ...more });
  const [two, three] = ['', 'string c = 3;'].map((more) => `oneof o { string a = 1; string b = 2; ${more} }`);

  test.each([
    ['each', two, []],
    ['only some', three, ['field-may-be-absent', 'field-may-be-absent']],
  ])('needs no optional() where %s of its members has a test', (_which, fields, expected) => {
    const schema = message(fields);
    const contract = recordedContract({ schema, reads: [shown('a')] }, { schema, reads: ['a', shown('b')] });
    const rules = new Map(compare(contract, offerOf(schema)).detections.map(({ field, rule }) => [field, rule]));
    expect([...rules.values()]).toEqual(expected);
  });

  test.each([
    ['reads a member', [shown('a')], ['risk field-may-be-absent']],
    ['copes with that member unset', [shown('a', { optional: true })], []],
    ['was shown the new member', [shown('a'), shown('c')], []],
    ['copies the message', [{ path: '', maybe: { reason: 'copied' } }], []],
  ])('gains a member, and the consumer %s', (_what, reads, expected) => {
    const found = introduced(two, three, { schema: message(three), reads });
    // The new member's own absence is another matter.
    expect(found.slice(reads.length - 1)).toEqual(expected);
  });

  test.each([
    [
      [shown('a'), shown('b')],
      ['risk values-widened', 'risk values-widened'],
    ],
    [[shown('a')], []],
  ])('is dissolved under a consumer with no schema that reads %j', (reads, expected) => {
    expect(introduced(two, 'optional string a = 1; optional string b = 2;', { reads })).toEqual(expected);
  });
});

test.each([
  ['optional int32 a = 1 [default = 5];', 'optional int32 a = 1 [default = 9];', ['default-changed']],
  ['optional int32 a = 1;', 'optional int32 a = 1 [default = 9];', ['default-changed']],
  ['optional E a = 1; enum E { A = 1; B = 2; }', 'optional E a = 1; enum E { B = 2; A = 1; }', ['default-changed']],
  ['optional E a = 1; enum E { A = 1; }', 'optional E a = 1; enum E { RENAMED = 1; }', []],
  ['optional int64 a = 1 [default = 5];', 'optional int32 a = 1 [default = 5];', []],
])('in proto2, %s becomes %s', (before, after, expected) => {
  const [old, now] = [before, after].map((fields) => proto(`syntax = "proto2"; message M { ${fields} }`));
  const { detections } = compare(recordedContract({ schema: old, reads: ['a'] }), offerOf(now), offerOf(old));
  expect(detections.map(({ rule }) => rule)).toEqual(expected);
});

test.each([
  ['StringValue', []],
  ['Int32Value', ['type-changed']],
])('a decoder that unwraps a StringValue meets a %s', (wrapper, expected) => {
  const holding = (type) =>
    offerOf(
      proto(`syntax = "proto3"; import "google/protobuf/wrappers.proto"; message M { google.protobuf.${type} a = 1; }`),
    );
  const contract = recordedContract({ reads: [{ path: 'a', kinds: ['string'] }] });
  expect(compare(contract, holding(wrapper), holding('StringValue')).detections.map(({ rule }) => rule)).toEqual(
    expected,
  );
});
