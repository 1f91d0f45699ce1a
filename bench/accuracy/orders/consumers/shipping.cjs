// Destructuring, and a switch that must know every status.
function actionFor(status) {
  switch (status) {
    case 'PLACED':
      return 'reserve';
    case 'PAID':
      return 'ship';
    case 'CANCELLED':
      return 'release';
    default:
      throw new Error(`Unknown status ${status}`);
  }
}

module.exports = function parcel({ orderId, status, weightGrams, customer: { name, email }, items }) {
  return {
    label: `${orderId} for ${name}`,
    notify: email.toLowerCase(),
    action: actionFor(status),
    postage: 300 + Math.ceil(weightGrams / 500) * 100,
    picks: items.map(({ sku, quantity }) => `${quantity} x ${sku}`),
  };
};
