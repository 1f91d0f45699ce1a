import { Contract, like } from 'readset';
import { invoice } from './invoice';

const checkout = new Contract({ consumer: 'billing', producer: 'checkout' });

test('invoices an order, less its discount', async () => {
  await checkout
    .expectsToReceive('an order was placed')
    .on('orders.order-placed', { schema: 'schemas/order-placed.avsc', decoding: 'resolve' })
    .withContent(like({ orderId: 'o-101', amountMinor: 250000, discount: 10000 }))
    .executeTest((event) => {
      expect(invoice(event)).toEqual({ order: 'o-101', total: 240000 });
    });
});
