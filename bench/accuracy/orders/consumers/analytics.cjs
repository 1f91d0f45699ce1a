// A validator with one closed object, a wholesale copy, and a fallback for values that it doesn't know.
const { z } = require('zod');

const Sale = z.object({
  amount: z.number(),
  channel: z.string(),
  customer: z.strictObject({ name: z.string(), email: z.string(), phone: z.string() }),
});

module.exports = function row(order) {
  const sale = Sale.parse(order);
  return {
    ...sale.customer,
    revenue: sale.amount / 100,
    source: ['WEB', 'APP'].includes(sale.channel) ? sale.channel : 'OTHER',
    basket: order.items.length,
  };
};
