import { Contract, like } from 'readset';
import { OrdersClient } from './orders-client';

const checkout = new Contract({ consumer: 'storefront', producer: 'checkout' });

test('sums an order up', async () => {
  await checkout
    .given('order o-101 exists')
    .uponReceiving('a request for an order')
    .withRequest({ method: 'GET', path: '/orders/o-101' })
    .willRespondWith({ status: 200, body: like({ id: 'o-101', status: 'placed', total: 240000, giftWrap: true }) })
    .executeTest(async ({ url }) => {
      expect(await new OrdersClient(url).summaryOf('o-101')).toBe('240,000 (placed)');
    });
});

test('says so when there is no such order', async () => {
  await checkout
    .uponReceiving('a request for an unknown order')
    .withRequest({ method: 'GET', path: '/orders/o-404' })
    .willRespondWith({ status: 404 })
    .executeTest(async ({ url }) => {
      expect(await new OrdersClient(url).summaryOf('o-404')).toBe('No such order');
    });
});
