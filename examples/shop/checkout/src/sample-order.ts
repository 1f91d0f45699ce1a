import type { Order } from './order';

export const sampleOrder: Order = {
  id: 'o-101',
  status: 'placed',
  price: 250000,
  discount: 10000,
  currency: 'VND',
  coupon: 'NEWYEAR',
  giftWrap: false,
  customer: { name: 'Linh', email: 'linh@example.com' },
  items: [{ sku: 'TEA-1', quantity: 2 }],
};
