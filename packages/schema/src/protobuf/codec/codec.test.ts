import { protobufFormat } from '../protobuf-format';
import { message, proto } from '../testing/proto';

const codec = protobufFormat.codec(
  proto(`import "google/protobuf/timestamp.proto";
    message Order {
      string order_id = 1;
      int64 total = 2;
      Status status = 3;
      repeated Line lines = 4;
      map<uint64, bytes> blobs = 5;
      optional string coupon = 6;
      oneof payment { string card = 7; string iban = 8; }
      google.protobuf.Timestamp at = 9;
      message Line { sint32 unit_count = 1; }
      enum Status { UNSPECIFIED = 0; PAID = 1; }
    }`),
);

test("an example keeps its own values, under camelCase keys, and gains the decoder's defaults", () => {
  expect(codec.complete({ order_id: 'o-1', total: '12', status: 'PAID', lines: [{}] })).toStrictEqual({
    orderId: 'o-1',
    total: '12',
    status: 'PAID',
    lines: [{ unitCount: 0 }],
    blobs: {},
  });
});

test.each([
  [{ orderID: 'o-1' }, 'orderId'],
  [{ total: 1.5 }, 'total'],
  [{ total: 2n ** 63n }, 'total'],
  [{ status: 'LOST' }, 'status'],
  [{ lines: [{ unitCount: 2 ** 31 }] }, 'lines[].unitCount'],
  [{ blobs: { x: '' } }, 'blobs'],
  [{ card: 'a', iban: 'b' }, 'payment'],
])('refuses example %#', (example, named) => {
  expect(() => codec.complete(example)).toThrow(named);
});

test.each([-4503599627370497, 2n ** 53n, 2n ** 62n, -(2n ** 63n)])('%s is exact', (total) => {
  expect(codec.decoder()(codec.encode({ total }))).toMatchObject({ total });
  expect(codec.decoder()(codec.encode({ total: String(total) }))).toMatchObject({ total });
});

test('maps, oneofs, presence and dates survive the wire', () => {
  const blobs = { '18446744073709551615': Buffer.from([255]) };
  expect(codec.decoder()(codec.encode({ blobs, coupon: '', iban: '', at: new Date(1500), status: 7 }))).toEqual({
    orderId: '',
    total: 0,
    status: 7,
    lines: [],
    blobs,
    coupon: '',
    iban: '',
    at: { seconds: 1, nanos: 5e8 },
  });
});

test('a packed enum decodes to its numbers', () => {
  const own = protobufFormat.codec(message('repeated E a = 1; enum E { Z = 0; A = 1; B = 2; }'));
  expect(own.encode({ a: ['A', 'B'] }).toString('hex')).toBe('0a020102');
  expect(own.decoder()(Buffer.from('0a020102', 'hex'))).toEqual({ a: [1, 2] });
});

test('encoding fills in required fields, whatever they are named', () => {
  const own = protobufFormat.codec(
    message('required string constructor = 1; required group ToString = 2 { required bool a = 1; }'),
  );
  expect(Object.entries(own.decoder()(own.encode({})) as object)).toEqual([
    ['constructor', ''],
    ['toString', { a: false }],
  ]);
});
