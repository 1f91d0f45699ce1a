import { replace, reserve } from '../edits/protobuf.mjs';
import { convert, move, put } from '../edits/rewrite.mjs';
import { USUAL } from './samples.mjs';

export const schema = `syntax = "proto3";
package shop;

message OrderPlaced {
  string order_id = 1;
  int32 amount = 2;
  int32 discount = 3;
  string currency = 4;
  Status status = 5;
  Channel channel = 6;
  int64 placed_at = 7;
  optional string coupon = 8;
  int32 risk_score = 9;
  int32 weight_grams = 10;
  Customer customer = 11;
  Payment payment = 12;
  repeated Item items = 13;
  string warehouse = 14;
  string note = 15;
}
message Customer { string name = 1; string email = 2; string phone = 3; }
message Payment { Method method = 1; string last4 = 2; string iban = 3; }
message Item { string sku = 1; int32 quantity = 2; int32 unit_price = 3; }
enum Status { STATUS_UNSPECIFIED = 0; PLACED = 1; PAID = 2; CANCELLED = 3; }
enum Channel { OTHER = 0; WEB = 1; APP = 2; }
enum Method { METHOD_UNSPECIFIED = 0; CARD = 1; BANK = 2; }
`;

export const changes = [
  ['add gift_wrap', replace('note = 15;', 'note = 15; bool gift_wrap = 16;'), { writes: put('giftWrap', true) }],
  [
    'add customer.locale',
    replace('phone = 3;', 'phone = 3; string locale = 4;'),
    { writes: put('customer.locale', 'en') },
  ],
  ['deprecate discount', replace('discount = 3', 'discount = 3 [deprecated = true]')],
  ['remove and reserve discount', reserve('int32 discount = 3')],
  ['remove and reserve coupon', reserve('optional string coupon = 8')],
  ['remove and reserve risk_score, read in an untested branch', reserve('int32 risk_score = 9')],
  ['remove and reserve customer.phone', reserve('string phone = 3')],
  ['remove and reserve note, unread', reserve('string note = 15')],
  ['remove warehouse, unread, without reserving it', replace('string warehouse = 14;', '')],
  ['rename amount', replace('amount =', 'total_amount ='), { writes: move('amount', 'totalAmount') }],
  ['rename note, unread', replace('note =', 'comment ='), { writes: move('note', 'comment') }],
  [
    'weight_grams becomes weight_kg',
    replace('weight_grams', 'weight_kg'),
    { writes: move('weightGrams', 'weightKg', (grams) => Math.round(grams / 1000)) },
  ],
  ['rename the message Customer', replace('Customer', 'Buyer')],
  [
    'an address takes the place of the customer',
    replace(
      'Customer customer',
      'Address address',
      'message Payment',
      'message Address { string street = 1; string city = 2; }\nmessage Payment',
    ),
    { writes: put('address', { street: 'Dam 1', city: 'Amsterdam' }) },
  ],
  ['move to another package', replace('package shop', 'package shop.v1')],
  ['give currency a new number', replace('currency = 4;', 'currency = 16; reserved 4;')],
  ['swap the numbers of amount and discount', replace('amount = 2', 'amount = 3', 'discount = 3', 'discount = 2')],
  [
    "give coupon's number to an integer",
    replace('optional string coupon', 'int64 loyalty_points'),
    { writes: put('loyaltyPoints', 40) },
  ],
  ['widen amount to int64', replace('int32 amount', 'int64 amount'), { also: [{ amount: 2 ** 31 }] }],
  ['discount becomes a sint32', replace('int32 discount', 'sint32 discount')],
  [
    'quantity becomes a uint32',
    replace('int32 quantity', 'uint32 quantity'),
    { also: [{ items: [{ ...USUAL.items[0], quantity: 2 ** 32 - 1 }] }] },
  ],
  ['amount becomes a double', replace('int32 amount', 'double amount')],
  [
    'placed_at becomes a message',
    replace('int64 placed_at', 'Time placed_at', 'message Item', 'message Time { int64 seconds = 1; }\nmessage Item'),
    { writes: convert('placedAt', (ms) => ({ seconds: ms / 1000 })) },
  ],
  [
    'warehouse, unread, becomes an integer',
    replace('string warehouse', 'int32 warehouse'),
    { writes: put('warehouse', 7) },
  ],
  [
    'note, unread, becomes repeated',
    replace('string note', 'repeated string note'),
    { writes: convert('note', (note) => [note, 'Fragile']) },
  ],
  [
    'customer.email becomes repeated',
    replace('string email', 'repeated string email'),
    { writes: convert('customer.email', (email) => [email, 'cc@example.com']) },
  ],
  [
    'discount becomes optional',
    replace('int32 discount', 'optional int32 discount'),
    { writes: convert('discount', (cents) => cents || undefined) },
  ],
  [
    'move last4 and iban into a oneof',
    replace('string last4 = 2; string iban = 3;', 'oneof detail { string last4 = 2; string iban = 3; }'),
  ],
  ['add a status', replace('CANCELLED = 3;', 'CANCELLED = 3; REFUNDED = 4;'), { also: [{ status: 'REFUNDED' }] }],
  ['add a channel', replace('APP = 2;', 'APP = 2; KIOSK = 3;'), { also: [{ channel: 'KIOSK' }] }],
  [
    'respell a status',
    replace('CANCELLED', 'CANCELED'),
    { writes: convert('status', (status) => status.replace('LL', 'L')) },
  ],
  [
    'insert a status, and renumber the rest',
    replace('PAID = 2; CANCELLED = 3;', 'HELD = 2; PAID = 3; CANCELLED = 4;'),
    { also: [{ status: 'HELD' }] },
  ],
  [
    'retire and reserve a status',
    replace('CANCELLED = 3;', 'reserved 3; reserved "CANCELLED";'),
    { sells: ({ status }) => status !== 'CANCELLED' },
  ],
  [
    "give coupon's number to another string, in one step",
    replace('string coupon', 'string gift_message'),
    { writes: put('giftMessage', 'Enjoy!'), blindSpot: true },
  ],
];
