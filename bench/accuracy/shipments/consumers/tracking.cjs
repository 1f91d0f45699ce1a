// Both branches of a union, a map's records, a map's value by its key, and a switch that must know every event type.
const { homeOf, lockerOf, timeOf } = require('./wire.cjs');

const PHRASES = { SORTED: 'passed through', DAMAGED: 'was damaged in' };

function placeOf(shipment) {
  const home = homeOf(shipment);
  if (home) return `${home.street}, ${home.city}`;
  const locker = lockerOf(shipment);
  return `locker ${locker.code.padStart(4, '-')} in ${locker.city}`;
}

module.exports = function notice(event, type = 'Dispatched') {
  if (type === 'Cancelled') return { text: `${event.shipmentId} is cancelled: ${event.reason}` };
  if (type !== 'Dispatched') throw new Error(`Unknown event type ${type}`);
  return {
    text: `${event.shipmentId} left at ${timeOf(event.dispatchedAt)} for ${placeOf(event)}`,
    journey: Object.values(event.scans).map(({ outcome, city }) => `${PHRASES[outcome]} ${city}`),
    isUrgent: event.labels.priority.toLowerCase() === 'high',
  };
};
