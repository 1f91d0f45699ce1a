import { add, edit, integer, loosen, object, remove, set, string } from '../edits/json-schema.mjs';
import { both, convert, move, omit, put } from '../edits/rewrite.mjs';
import { USUAL } from './samples.mjs';

const paidBy = (method, detail) => object({ method: string({ enum: [method] }), [detail]: string() });

export const schema = object({
  orderId: string(),
  amount: integer({ description: 'In cents' }),
  discount: integer(),
  currency: string({ maxLength: 3 }),
  status: string({ enum: ['PLACED', 'PAID', 'CANCELLED'] }),
  channel: string({ enum: ['OTHER', 'WEB', 'APP'] }),
  placedAt: string({ format: 'date-time' }),
  coupon: { type: ['string', 'null'] },
  riskScore: integer(),
  weightGrams: integer(),
  customer: object({ name: string(), email: string(), phone: string() }),
  payment: { oneOf: [paidBy('CARD', 'last4'), paidBy('BANK', 'iban')] },
  items: { type: 'array', items: object({ sku: string(), quantity: integer(), unitPrice: integer() }) },
  warehouse: string(),
  note: string({ maxLength: 100 }),
});

const removal = (name, path) => [name, remove(path), { writes: omit(path) }];

export const changes = [
  ['reword the description of amount', set('amount', integer({ description: 'The gross amount, in cents' }))],
  ['add an optional giftWrap', set('giftWrap', { type: 'boolean' }), { writes: put('giftWrap', true) }],
  ['add a required region', add('region', string()), { writes: put('region', 'EU') }],
  [
    'add an optional customer.locale',
    set('customer.locale', string()),
    { also: [{ customer: { ...USUAL.customer, locale: 'en' } }] },
  ],
  ['close the object', (root) => (root.additionalProperties = false)],
  [
    'split customer with allOf',
    set('customer', { allOf: [object({ name: string() }), object({ email: string(), phone: string() })] }),
  ],
  removal('remove discount', 'discount'),
  removal('remove coupon, which is nullable', 'coupon'),
  removal('remove riskScore, read in an untested branch', 'riskScore'),
  removal('remove note, unread', 'note'),
  removal('remove customer.phone', 'customer.phone'),
  removal('remove items[].sku', 'items.sku'),
  [
    'rename weightGrams',
    both(remove('weightGrams'), add('weight_grams', integer())),
    { writes: move('weightGrams', 'weight_grams') },
  ],
  [
    'rename iban, read in an untested branch',
    set('payment', { oneOf: [paidBy('CARD', 'last4'), paidBy('BANK', 'account')] }),
    { writes: move('payment.iban', 'account') },
  ],
  ['currency becomes optional', loosen('currency'), { also: [{ currency: undefined }] }],
  ['warehouse, unread, becomes optional', loosen('warehouse'), { also: [{ warehouse: undefined }] }],
  [
    'coupon is left out where it was null',
    both(set('coupon', string()), loosen('coupon')),
    { writes: convert('coupon', (code) => code ?? undefined) },
  ],
  [
    'customer.email may be null',
    set('customer.email', { type: ['string', 'null'] }),
    { also: [{ customer: { ...USUAL.customer, email: null } }] },
  ],
  [
    'items may be null',
    edit('items', ({ properties }) => (properties.items.type = ['array', 'null'])),
    { writes: convert('items', (items) => (items.length > 0 ? items : null)) },
  ],
  [
    'amount becomes a string',
    set('amount', string()),
    { writes: convert('amount', (cents) => (cents / 100).toFixed(2)) },
  ],
  [
    'amount becomes a number of euros',
    set('amount', { type: 'number' }),
    { writes: convert('amount', (cents) => cents / 100) },
  ],
  [
    'amount becomes an object',
    set('amount', object({ cents: integer() })),
    { writes: convert('amount', (cents) => ({ cents })) },
  ],
  [
    'placedAt becomes seconds',
    set('placedAt', integer()),
    { writes: convert('placedAt', (time) => Date.parse(time) / 1000) },
  ],
  ['warehouse, unread, becomes an integer', set('warehouse', integer()), { writes: put('warehouse', 7) }],
  ['allow a longer note', set('note', string({ maxLength: 500 })), { also: [{ note: 'x'.repeat(500) }] }],
  ['give amount a minimum', set('amount', integer({ minimum: 0 }))],
  [
    'add a status',
    set('status', string({ enum: ['PLACED', 'PAID', 'CANCELLED', 'REFUNDED'] })),
    { also: [{ status: 'REFUNDED' }] },
  ],
  [
    'add a channel',
    set('channel', string({ enum: ['OTHER', 'WEB', 'APP', 'KIOSK'] })),
    { also: [{ channel: 'KIOSK' }] },
  ],
  [
    'retire a status',
    set('status', string({ enum: ['PLACED', 'PAID'] })),
    { sells: ({ status }) => status !== 'CANCELLED' },
  ],
  [
    'respell a status',
    set('status', string({ enum: ['PLACED', 'PAID', 'CANCELED'] })),
    { writes: convert('status', (status) => status.replace('LL', 'L')) },
  ],
  [
    'add a way to pay',
    edit('payment', ({ properties }) => properties.payment.oneOf.push(paidBy('WALLET', 'provider'))),
    { also: [{ payment: { method: 'WALLET', provider: 'PayPal' } }] },
  ],
];
