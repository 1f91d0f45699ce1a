async function call(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

/** Fetches an order, handles it, and leaves a note on it. */
module.exports = async function processOrder(url, id, handle) {
  const order = await (await call(`${url}/orders/${id}?locale=en`)).json();
  const result = handle(order);
  await call(`${url}/orders/${id}/notes`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ text: `Processed order ${id}`, priority: 'LOW' }),
  });
  return result;
};
