/** The order in every consumer's example, and in the producer's sample for Pact. */
export const USUAL = {
  type: 'OrderPlaced',
  orderId: 'o-101',
  amount: 25_000,
  discount: 1500,
  currency: 'EUR',
  status: 'PAID',
  channel: 'WEB',
  placedAt: 1_767_261_600_000,
  coupon: 'NEWYEAR',
  riskScore: 12,
  weightGrams: 1200,
  customer: { name: 'An Tran', email: 'an@example.com', phone: '+3120555010' },
  payment: { method: 'CARD', last4: '4242' },
  items: [{ sku: 'tea-1', quantity: 2, unitPrice: 12_500 }],
  warehouse: 'AMS',
  note: 'Ring twice',
};

export const NO_COUPON = { ...USUAL, coupon: null };

/** What the shop sells over time, out to the edges of the old schema. A change adds the orders that it is made for. */
export const ORDERS = [
  USUAL,
  NO_COUPON,
  { ...USUAL, status: 'PLACED', channel: 'APP', payment: { method: 'BANK', iban: 'NL02ABNA0123456789' } },
  { ...USUAL, status: 'CANCELLED', channel: 'OTHER', amount: 0, discount: 0, weightGrams: 0, items: [], note: '' },
  { ...USUAL, orderId: 'o-2027-0000-0000-0000-9001', amount: 2 ** 31 - 1, riskScore: 97, weightGrams: 2 ** 31 - 1 },
  { ...USUAL, discount: -200, customer: { ...USUAL.customer, name: 'Trần Thị Ân' } },
];
