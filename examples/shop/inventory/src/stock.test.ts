import { Contract, eachLike, like } from 'readset';
import { Stock } from './stock';

const checkout = new Contract({ consumer: 'inventory', producer: 'checkout' });

test('reserves the items of a repeated order once', async () => {
  await checkout
    .expectsToReceive('an order that is delivered twice')
    .on('orders.order-placed', { schema: 'schemas/order-placed.avsc', decoding: 'writer' })
    .withContent({ orderId: like('o-101'), items: eachLike({ sku: 'TEA-1', quantity: 2 }) })
    .executeTest((event) => {
      const stock = new Stock();
      stock.reserve(event);
      stock.reserve(event);
      expect(stock.reserved('TEA-1')).toBe(2);
    });
});
