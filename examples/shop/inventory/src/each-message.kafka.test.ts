import { SchemaRegistry } from '@kafkajs/confluent-schema-registry';
import type { EachMessagePayload } from 'kafkajs';
import { Contract, eachLike, like } from 'readset';
import { eachMessage } from './each-message';
import { Stock } from './stock';

const checkout = new Contract({ consumer: 'inventory', producer: 'checkout' });

test('decodes an order through the registry and reserves its items', async () => {
  await checkout
    .expectsToReceive('an order was placed')
    // The registry client decodes with the writer's schema alone.
    .on('orders.order-placed', { schema: 'schemas/order-placed.avsc', decoding: 'writer' })
    .withContent({ orderId: like('o-101'), items: eachLike({ sku: 'TEA-1', quantity: 2 }) })
    .executeTest(async (_event, { framed, registryUrl }) => {
      const stock = new Stock();
      const handler = eachMessage(new SchemaRegistry({ host: registryUrl }), stock);
      await handler({ message: { value: framed } } as EachMessagePayload);
      expect(stock.reserved('TEA-1')).toBe(2);
    });
});
