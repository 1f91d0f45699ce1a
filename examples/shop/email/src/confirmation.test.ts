import { Contract, like } from 'readset';
import { confirmation } from './confirmation';

const checkout = new Contract({ consumer: 'email', producer: 'checkout' });

test('confirms an order to its customer', async () => {
  await checkout
    .expectsToReceive('an order was placed')
    .on('orders.order-placed', { schema: 'schemas/order-placed.avsc', decoding: 'resolve' })
    .withContent(like({ orderId: 'o-101', amount: 250000, customer: { name: 'Linh', email: 'linh@example.com' } }))
    .executeTest((event) => {
      expect(confirmation(event)).toEqual({
        to: 'linh@example.com',
        text: 'Thank you, Linh. Order o-101 comes to 250,000.',
      });
    });
});
