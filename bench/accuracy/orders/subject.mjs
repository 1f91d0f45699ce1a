import * as avro from './avro.mjs';
import * as json from './json-schema.mjs';
import * as openapi from './openapi.mjs';
import * as protobuf from './protobuf.mjs';
import { NO_COUPON, ORDERS, USUAL } from './samples.mjs';

/** Just what each handler reads of a card order, as a careful author would trim it, untested branches included. */
const trimmed = ({ eachLike, integer, regex }) => ({
  billing: ({ orderId, amount, discount, currency, placedAt, coupon, riskScore, payment, items: [item] }) => ({
    orderId,
    currency,
    placedAt,
    coupon,
    amount: integer(amount),
    discount: integer(discount),
    riskScore: integer(riskScore),
    payment: { method: regex('^(CARD|BANK)$', payment.method), last4: payment.last4 },
    items: eachLike({ quantity: item.quantity, unitPrice: item.unitPrice }),
  }),
  shipping: ({ orderId, status, weightGrams, customer: { name, email }, items: [{ sku, quantity }] }) => ({
    orderId,
    weightGrams,
    status: regex('^(PLACED|PAID|CANCELLED)$', status),
    customer: { name, email },
    items: eachLike({ sku, quantity }),
  }),
  analytics: ({ amount, channel, customer }) => ({ amount: integer(amount), channel, customer, items: eachLike({}) }),
});

export const orders = {
  name: 'orders',
  consumers: ['billing', 'shipping', 'analytics'],
  formats: { Avro: avro, Protobuf: protobuf, 'JSON Schema': json, OpenAPI: openapi },
  samples: ORDERS,
  examples: { 'a usual order': USUAL, 'an order with no coupon': NO_COUPON },
  spell: (family, order) =>
    family === 'json' ? { ...order, placedAt: new Date(order.placedAt).toISOString() } : order,
  pactStyles: (matchers, consumer) => ({
    trimmed: trimmed(matchers)[consumer],
    pasted: (order) => ({ ...order, items: matchers.eachLike(order.items[0]) }),
  }),
};
