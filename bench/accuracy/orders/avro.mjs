import { addAfter, field, record, remove, rename, set, swapWithNext, symbols } from '../edits/avro.mjs';
import { convert, move, put } from '../edits/rewrite.mjs';
import { USUAL } from './samples.mjs';

const nullable = (name) => field(name, ['null', 'string'], { default: null });

export const schema = {
  namespace: 'shop',
  ...record('OrderPlaced', [
    field('orderId', 'string'),
    field('amount', 'int', { doc: 'In cents' }),
    field('discount', 'int', { default: 0 }),
    field('currency', 'string', { default: 'USD' }),
    field('status', { type: 'enum', name: 'Status', symbols: ['PLACED', 'PAID', 'CANCELLED'] }),
    field('channel', { type: 'enum', name: 'Channel', symbols: ['OTHER', 'WEB', 'APP'], default: 'OTHER' }),
    field('placedAt', { type: 'long', logicalType: 'timestamp-millis' }),
    nullable('coupon'),
    field('riskScore', 'int', { default: 0 }),
    field('weightGrams', 'int'),
    field(
      'customer',
      record('Customer', [field('name', 'string'), field('email', 'string'), field('phone', 'string')]),
    ),
    field(
      'payment',
      record('Payment', [
        field('method', { type: 'enum', name: 'Method', symbols: ['CARD', 'BANK'] }),
        nullable('last4'),
        nullable('iban'),
      ]),
    ),
    field('items', {
      type: 'array',
      items: record('Item', [field('sku', 'string'), field('quantity', 'int'), field('unitPrice', 'int')]),
    }),
    field('warehouse', 'string'),
    field('note', 'string', { default: '' }),
  ]),
};

export const changes = [
  ['reword the doc of amount', set('amount', { doc: 'The gross amount, in cents' })],
  ['add giftWrap with a default', addAfter('note', field('giftWrap', 'boolean', { default: false }))],
  ['add region with no default', addAfter('currency', field('region', 'string')), { writes: put('region', 'EU') }],
  ['add customer.locale', addAfter('Customer.phone', field('locale', 'string', { default: 'en' }))],
  ['remove discount, which has a default', remove('discount')],
  ['remove coupon, which is nullable', remove('coupon')],
  ['remove riskScore, read in an untested branch', remove('riskScore')],
  ['remove payment.iban, read in an untested branch', remove('Payment.iban')],
  ['remove note, unread, with a default', remove('note')],
  ['remove warehouse, unread, with no default', remove('warehouse')],
  ['remove customer.phone', remove('Customer.phone')],
  ['remove items[].unitPrice', remove('Item.unitPrice')],
  [
    'rename amount, with an alias',
    set('amount', { name: 'total', aliases: ['amount'] }),
    { writes: move('amount', 'total') },
  ],
  [
    'rename currency, which has a default',
    set('currency', { name: 'currencyCode' }),
    { writes: move('currency', 'currencyCode') },
  ],
  [
    'rename note, with an alias',
    set('note', { name: 'comment', aliases: ['note'] }),
    { writes: move('note', 'comment') },
  ],
  [
    'weightGrams becomes weightKg, with an alias',
    set('weightGrams', { name: 'weightKg', aliases: ['weightGrams'] }),
    { writes: move('weightGrams', 'weightKg', (grams) => Math.round(grams / 1000)) },
  ],
  ['widen amount to long', set('amount', { type: 'long' }), { also: [{ amount: 2 ** 31 }, { amount: 2 ** 52 - 1 }] }],
  [
    'quantity becomes a double',
    set('Item.quantity', { type: 'double' }),
    { also: [{ items: [{ ...USUAL.items[0], quantity: 0.5 }] }] },
  ],
  [
    'amount becomes a string',
    set('amount', { type: 'string' }),
    { writes: convert('amount', (cents) => (cents / 100).toFixed(2)) },
  ],
  ['orderId gets the logical type uuid', set('orderId', { type: { type: 'string', logicalType: 'uuid' } })],
  [
    'placedAt goes to microseconds',
    set('placedAt', { type: { type: 'long', logicalType: 'timestamp-micros' } }),
    { writes: convert('placedAt', (ms) => ms * 1000) },
  ],
  [
    'customer.email may be null',
    set('Customer.email', nullable('email')),
    { also: [{ customer: { ...USUAL.customer, email: null } }] },
  ],
  ['warehouse may be null', set('warehouse', nullable('warehouse')), { also: [{ warehouse: null }] }],
  [
    'coupon is no longer nullable',
    set('coupon', { type: 'string', default: 'none' }),
    { writes: convert('coupon', (code) => code ?? 'none') },
  ],
  ['change the default of currency', set('currency', { default: 'EUR' })],
  ['add a status', symbols('Status', 'PLACED', 'PAID', 'CANCELLED', 'REFUNDED'), { also: [{ status: 'REFUNDED' }] }],
  [
    'add a channel, whose enum has a default',
    symbols('Channel', 'OTHER', 'WEB', 'APP', 'KIOSK'),
    { also: [{ channel: 'KIOSK' }] },
  ],
  ['retire the last status', symbols('Status', 'PLACED', 'PAID'), { sells: ({ status }) => status !== 'CANCELLED' }],
  ['sort the statuses', symbols('Status', 'CANCELLED', 'PAID', 'PLACED')],
  ['swap the places of amount and discount', swapWithNext('amount')],
  ['swap the places of warehouse and note', swapWithNext('warehouse')],
  ['move to another namespace', (root) => (root.namespace = 'com.example.shop')],
  ['rename the record Customer', rename('Customer', 'Buyer')],
  [
    'amount goes to whole euros, and only its doc says so',
    set('amount', { doc: 'In euros' }),
    { writes: convert('amount', (cents) => Math.round(cents / 100)), blindSpot: true },
  ],
];
