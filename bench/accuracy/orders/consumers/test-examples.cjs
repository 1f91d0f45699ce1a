/** The whole order, pasted in. */
exports.contents = ({ eachLike, like, nullable, optional }, [order], { family }) => {
  const unset = family === 'protobuf' ? optional : nullable;
  return like({ ...order, coupon: unset(order.coupon), items: eachLike(order.items[0]) });
};

/** What the client asks and is told, with the matchers of Readset or of Pact. */
exports.exchanges = ({ like }, { orderId }, body) => ({
  'a request for an order': [
    { method: 'GET', path: `/orders/${orderId}`, query: { locale: 'en' } },
    { status: 200, body },
  ],
  'a note': [
    {
      method: 'POST',
      path: `/orders/${orderId}/notes`,
      headers: { 'content-type': 'application/json' },
      body: { text: like(`Processed order ${orderId}`), priority: 'LOW' },
    },
    { status: 201 },
  ],
});
