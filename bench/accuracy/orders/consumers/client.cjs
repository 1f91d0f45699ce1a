const call = require('./call.cjs');

/** Fetches an order, handles it, and leaves a note on it. */
module.exports = async function processOrder(url, { orderId }, handle) {
  const order = await (await call(`${url}/orders/${orderId}?locale=en`)).json();
  const result = handle(order);
  await call(`${url}/orders/${orderId}/notes`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ text: `Processed order ${orderId}`, priority: 'LOW' }),
  });
  return result;
};
