// A decimal, a date, a number that may be missing, and the sum of a map. It skips event types that it doesn't know.
const { centsOf, dayOf, unwrap } = require('./wire.cjs');

module.exports = function charge(event, type = 'Dispatched') {
  if (type === 'Cancelled') return { reference: event.shipmentId, cents: event.fee + 50 };
  if (type !== 'Dispatched') return {};
  const extras = Object.values(event.surcharges).reduce((sum, cents) => sum + cents, 0);
  return {
    reference: event.shipmentId,
    cents: centsOf(event.cost) + extras,
    cover: (unwrap(event.insuredValue) ?? 0) + 100,
    payBy: dayOf(event.dueOn),
  };
};
