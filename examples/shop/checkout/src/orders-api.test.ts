import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { verifyProducer } from 'readset/verifier';
import type { Order } from './order';
import { ordersApi } from './orders-api';
import { sampleOrder } from './sample-order';

test('the API gives the storefront what it reads', async () => {
  const orders = new Map<string, Order>();
  const server = ordersApi(orders).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    const answer = await verifyProducer({
      // Leave this out in CI, and the contracts of every live consumer come from the broker.
      contracts: '../storefront/contracts',
      baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      stateHandlers: { 'order o-101 exists': () => void orders.set('o-101', sampleOrder) },
    });
    expect(answer.verdict).toBe('yes');
  } finally {
    server.close();
  }
});
