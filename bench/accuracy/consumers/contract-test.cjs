// A consumer's one test, with a whole order pasted in as its example. It is copied into a project beside one handler.
const assert = require('node:assert');
const { readFileSync } = require('node:fs');
const { Contract, eachLike, like, nullable, optional } = require('readset');
const processOrder = require('./client.cjs');
const decoders = require('./decoders.cjs');
const handle = require('./handler.cjs');

const { consumer, decoder, options, schema, order, note } = JSON.parse(process.argv[2]);
const checkout = new Contract({ consumer, producer: 'checkout' });
const unset = schema.endsWith('.proto') ? optional : nullable;
const pasted = like({ ...order, coupon: unset(order.coupon), items: eachLike(order.items[0]) });

function testMessage() {
  const own = readFileSync(schema, 'utf8');
  const decode = decoders[decoder](own, own);
  return checkout
    .expectsToReceive('an order')
    .on('orders', options)
    .withContent(pasted)
    .executeTest((event, context) => {
      // With no schema of its own, a consumer's test has no binary form to decode.
      const decoded = decoder.endsWith('by name') ? event : decode(context.bytes);
      assert.deepStrictEqual(handle(decoded), handle(context.example));
    });
}

function testHttp() {
  const path = `/orders/${order.orderId}`;
  return checkout
    .uponReceiving('a request for an order')
    .withRequest({ method: 'GET', path, query: { locale: 'en' } })
    .willRespondWith({ status: 200, body: pasted })
    .uponReceiving('a note')
    .withRequest({ method: 'POST', path: `${path}/notes`, body: { ...note, text: like(note.text) } })
    .willRespondWith({ status: 201 })
    .executeTest(async ({ url }) => assert.ok(await processOrder(url, order.orderId, handle)));
}

void (decoder === 'fetch' ? testHttp() : testMessage());
