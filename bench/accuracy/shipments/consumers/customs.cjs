// Lists within lists, a type that is used twice, and one branch of a union. It skips every other event type.
const { homeOf } = require('./wire.cjs');

module.exports = function declaration(event, type = 'Dispatched') {
  if (type !== 'Dispatched') return {};
  const { sender, parcels } = event;
  return {
    route: `${sender.country} to ${homeOf(event)?.country ?? sender.country}`,
    goods: parcels.flatMap(({ contents }) => contents.map(({ sku, count }) => `${count} x ${sku}`)),
    area: parcels.reduce((sum, { size }) => sum + size.lengthCm * size.widthCm, 0),
    marks: parcels.map(({ tags }) => tags.map((tag) => tag.toLowerCase()).join()),
  };
};
