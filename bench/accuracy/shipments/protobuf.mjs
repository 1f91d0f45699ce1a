import { replace, reserve } from '../edits/protobuf.mjs';
import { both, convert, move, put } from '../edits/rewrite.mjs';
import { eventChanges } from './event-changes.mjs';
import { SCAN, USUAL } from './samples.mjs';

export const schema = `syntax = "proto3";
package post;
import "google/protobuf/duration.proto";
import "google/protobuf/struct.proto";
import "google/protobuf/timestamp.proto";
import "google/protobuf/wrappers.proto";

message Dispatched {
  string shipment_id = 1;
  google.protobuf.Timestamp dispatched_at = 2;
  google.protobuf.Timestamp due_on = 3;
  Money cost = 4;
  google.protobuf.Int32Value insured_value = 5;
  Address sender = 6;
  oneof destination { Address home = 7; Locker locker = 8; }
  repeated Parcel parcels = 9;
  map<string, int32> surcharges = 10;
  map<string, Scan> scans = 11;
  map<string, string> labels = 12;
}
message Cancelled { string shipment_id = 1; string reason = 2; int32 fee = 3; string agent = 4; }
message Money { int64 units = 1; int32 nanos = 2; }
message Address { string street = 1; string city = 2; string country = 3; }
message Locker { string code = 1; string city = 2; }
message Parcel { string barcode = 1; Size size = 2; repeated Content contents = 3; repeated string tags = 4; }
message Size { int32 length_cm = 1; int32 width_cm = 2; }
message Content { string sku = 1; int32 count = 2; string origin = 3; }
message Scan { string city = 1; Outcome outcome = 2; string operator = 3; }
enum Outcome { OUTCOME_UNSPECIFIED = 0; SORTED = 1; DAMAGED = 2; }
`;

const declaring = (declaration, ...pairs) => replace(...pairs, 'enum Outcome', `${declaration}\nenum Outcome`);
const INSURED = 'google.protobuf.Int32Value insured_value';
const insuredAs = (type) => replace(INSURED, `${type} insured_value`);
const unwrapped = convert('insuredValue', (wrapper) => wrapper?.value);
const entries = (key, value) => (map) => Object.entries(map).map((entry) => ({ [key]: entry[0], [value]: entry[1] }));
const withOutcome = (outcome) => ({ also: [{ scans: { hub: { ...SCAN, outcome } } }] });

export const changes = [
  ...eventChanges({ declare: (name) => declaring(`message ${name} { string shipment_id = 1; }`), rename: replace }),
  ['remove and reserve Cancelled.reason', reserve('string reason = 2')],
  ['remove and reserve Cancelled.agent, unread', reserve('string agent = 4')],
  [
    "give reason's number to another string, and reserve its name",
    replace('string reason = 2;', 'string ticket = 2; reserved "reason";'),
    { writes: put('ticket', 'T-9') },
  ],
  ["give reason's number to agent", replace('string reason = 2;', '', 'string agent = 4;', 'string agent = 2;')],

  [
    'add contents[].hs_code',
    replace('origin = 3;', 'origin = 3; string hs_code = 4;'),
    { writes: put('parcels.contents.hsCode', '0902') },
  ],
  ['remove and reserve contents[].count', reserve('int32 count = 2')],
  [
    'length_cm becomes length_mm',
    replace('length_cm', 'length_mm'),
    { writes: move('parcels.size.lengthCm', 'lengthMm', (cm) => cm * 10) },
  ],
  ['a length becomes a float', replace('int32 length_cm', 'float length_cm')],
  [
    'move Size into Parcel',
    replace(
      'tags = 4; }\nmessage Size { int32 length_cm = 1; int32 width_cm = 2; }',
      'tags = 4; message Size { int32 length_cm = 1; int32 width_cm = 2; } }',
    ),
  ],
  [
    'a parcel has one tag',
    replace('repeated string tags', 'string tags'),
    { writes: convert('parcels.tags', (tags) => tags.join(' ')) },
  ],
  [
    'a parcel has several sizes',
    replace('Size size', 'repeated Size size'),
    { writes: convert('parcels.size', (size) => [size, { lengthCm: 1, widthCm: 1 }]) },
  ],
  [
    'tags become an enum',
    declaring('enum Tag { TAG_UNSPECIFIED = 0; FRAGILE = 1; HEAVY = 2; }', 'repeated string tags', 'repeated Tag tags'),
  ],
  [
    'tags become bytes',
    replace('repeated string tags', 'repeated bytes tags'),
    { writes: convert('parcels.tags', (tags) => tags.map((tag) => Buffer.from(tag))) },
  ],
  [
    'contents become bytes, still encoded',
    replace('repeated Content contents', 'repeated bytes contents'),
    { writes: convert('parcels.contents', (list) => list.map(() => Buffer.from('0a057465612d311002', 'hex'))) },
  ],

  ['surcharges become sint32', replace('map<string, int32>', 'map<string, sint32>')],
  [
    'surcharges become int64',
    replace('map<string, int32>', 'map<string, int64>'),
    { also: [{ surcharges: { fuel: 2 ** 40 } }] },
  ],
  [
    'surcharges become strings',
    replace('map<string, int32>', 'map<string, string>'),
    { writes: convert('surcharges.*', String) },
  ],
  [
    'surcharges become Money',
    replace('map<string, int32>', 'map<string, Money>'),
    { writes: convert('surcharges.*', (cents) => ({ units: Math.trunc(cents / 100) })) },
  ],
  [
    'surcharges become the list that a map is on the wire',
    declaring('message Charge { string key = 1; int32 value = 2; }', 'map<string, int32>', 'repeated Charge'),
    { writes: convert('surcharges', entries('key', 'value')) },
  ],
  [
    'labels get numbers for keys',
    replace('map<string, string>', 'map<int32, string>'),
    { writes: convert('labels', ({ priority }) => ({ 1: priority })) },
  ],
  ['labels become a message', declaring('message Labels { string priority = 1; }', 'map<string, string>', 'Labels')],
  [
    'labels become a Struct',
    replace('map<string, string>', 'google.protobuf.Struct'),
    {
      writes: both(
        convert('labels.*', (stringValue) => ({ stringValue })),
        convert('labels', (fields) => ({ fields })),
      ),
    },
  ],
  ["remove and reserve a scan's city", reserve('string city = 1')],
  ["remove and reserve a scan's operator, unread", reserve('string operator = 3')],
  ['add an outcome', replace('DAMAGED = 2;', 'DAMAGED = 2; LOST = 3;'), withOutcome('LOST')],
  [
    'an outcome becomes an int32',
    replace('Outcome outcome', 'int32 outcome'),
    { writes: convert('scans.*.outcome', (name) => (name === 'SORTED' ? 1 : 2)) },
  ],
  ['an outcome becomes any string', replace('Outcome outcome', 'string outcome'), withOutcome('left outside')],
  [
    'the outcomes get a prefix',
    replace('SORTED', 'OUTCOME_SORTED', 'DAMAGED', 'OUTCOME_DAMAGED'),
    { writes: convert('scans.*.outcome', (name) => `OUTCOME_${name}`) },
  ],

  [
    'add a member to the oneof',
    declaring('message Shop { string name = 1; }', 'locker = 8;', 'locker = 8; Shop shop = 13;'),
    { also: [{ destination: { shop: { name: 'Kiosk' } } }] },
  ],
  [
    'retire lockers',
    replace(' Locker locker = 8; }', ' } reserved 8;'),
    { sells: ({ destination }) => !destination?.locker },
  ],
  ['rename the oneof', replace('oneof destination', 'oneof target')],
  ['rename a member of the oneof', replace('locker = 8', 'box = 8'), { writes: move('locker', 'box') }],
  ["swap the numbers of the oneof's members", replace('home = 7', 'home = 8', 'locker = 8', 'locker = 7')],
  [
    'dissolve the oneof, and give a locker its address',
    replace('oneof destination { Address home = 7; Locker locker = 8; }', 'Address home = 7; Locker locker = 8;'),
    { writes: (message) => message.locker && (message.home = USUAL.sender) },
  ],
  [
    "a locker's code becomes an int32",
    replace('string code', 'int32 code'),
    { writes: convert('locker.code', Number) },
  ],
  ["remove and reserve an address's country", reserve('string country = 3')],
  [
    'the sender moves into a oneof',
    replace('Address sender = 6;', 'oneof origin { Address sender = 6; string depot = 13; }'),
    { also: [{ sender: undefined, depot: 'AMS' }] },
  ],

  [
    'dispatched_at becomes milliseconds',
    replace('google.protobuf.Timestamp dispatched_at', 'int64 dispatched_at'),
    { writes: convert('dispatchedAt', ({ seconds }) => seconds * 1000) },
  ],
  [
    'due_on becomes a Duration',
    replace('Timestamp due_on', 'Duration due_on'),
    { writes: convert('dueOn', () => ({ seconds: 6 * 86_400 })) },
  ],
  [
    'dispatched_at gets a message like Timestamp',
    declaring(
      'message Instant { int64 seconds = 1; int32 nanos = 2; }',
      'google.protobuf.Timestamp dispatched_at',
      'Instant dispatched_at',
    ),
  ],
  [
    'due_on becomes a date',
    declaring(
      'message Date { int32 year = 1; int32 month = 2; int32 day = 3; }',
      'google.protobuf.Timestamp due_on',
      'Date due_on',
    ),
    { writes: convert('dueOn', () => ({ year: 2026, month: 1, day: 7 })) },
  ],
  [
    "Money's nanos become cents",
    replace('int32 nanos', 'int32 cents'),
    { writes: move('cost.nanos', 'cents', (nanos) => nanos / 1e7) },
  ],
  ['insured_value becomes an optional int32', insuredAs('optional int32'), { writes: unwrapped }],
  [
    'insured_value becomes an Int64Value',
    insuredAs('google.protobuf.Int64Value'),
    { also: [{ insuredValue: 2 ** 40 }] },
  ],
  ['insured_value becomes a DoubleValue', insuredAs('google.protobuf.DoubleValue')],
  [
    'insured_value becomes a BoolValue',
    insuredAs('google.protobuf.BoolValue'),
    { writes: convert('insuredValue', (wrapper) => wrapper && { value: true }) },
  ],
  [
    'insured_value becomes Money',
    insuredAs('Money'),
    { writes: convert('insuredValue', (wrapper) => wrapper && { units: Math.trunc(wrapper.value / 100) }) },
  ],
  [
    'shipment_id gets a wrapper',
    replace('{\n  string shipment_id', '{\n  google.protobuf.StringValue shipment_id'),
    { writes: (message) => message.parcels && (message.shipmentId = { value: message.shipmentId }) },
  ],
];
