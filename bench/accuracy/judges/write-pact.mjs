import { createRequire } from 'node:module';
import { join } from 'node:path';
import { NO_COUPON, NOTE, USUAL } from '../orders.mjs';
import { sampleOf } from '../producer.mjs';

const require = createRequire(import.meta.url);
const { MatchersV3, MessageConsumerPact, PactV3, synchronousBodyHandler } = require('@pact-foundation/pact');
const processOrder = require('../consumers/client.cjs');
const { eachLike, integer, like, regex } = MatchersV3;

export const STATES = { 'a usual order': USUAL, 'an order with no coupon': NO_COUPON };

/** Just what each handler reads of a card order, as a careful author would trim it, untested branches included. */
const TRIMMED = {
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
};

/** Runs the consumer's tests with Pact, and returns the pact file. */
export async function writePact({ suite, consumer }, style, folder) {
  const dir = join(folder, `pacts-${suite.control.id}-${style}`);
  const names = { consumer, provider: 'checkout', dir, logLevel: 'error' };
  const handle = require(`../consumers/${consumer}.cjs`);
  for (const [state, order] of Object.entries(STATES)) {
    const sample = sampleOf(suite, suite.control, order);
    const body = like(
      style === 'trimmed' ? TRIMMED[consumer](sample) : { ...sample, items: eachLike(sample.items[0]) },
    );
    if (suite.format === 'OpenAPI') {
      const path = `/orders/${order.orderId}`;
      const headers = { 'content-type': 'application/json' };
      await new PactV3(names)
        .given(state)
        .uponReceiving(`a request for ${state}`)
        .withRequest({ method: 'GET', path, query: { locale: 'en' } })
        .willRespondWith({ status: 200, body })
        .uponReceiving('a note')
        .withRequest({ method: 'POST', path: `${path}/notes`, headers, body: { ...NOTE, text: like(NOTE.text) } })
        .willRespondWith({ status: 201 })
        .executeTest(({ url }) => processOrder(url, order.orderId, handle));
    } else {
      await new MessageConsumerPact(names)
        .expectsToReceive(state)
        .withContent(body)
        .verify(synchronousBodyHandler(handle));
    }
  }
  return join(dir, `${consumer}-checkout.json`);
}
