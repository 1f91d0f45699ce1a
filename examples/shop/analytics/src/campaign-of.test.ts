import { Contract, like, nullable } from 'readset';
import { campaignOf } from './campaign-of';

const checkout = new Contract({ consumer: 'analytics', producer: 'checkout' });

test('credits an order to its campaign, if it has one', async () => {
  await checkout
    .expectsToReceive('an order was placed')
    // With no schema of its own, analytics takes fields by name from whatever checkout writes.
    .on('orders.order-placed')
    // A whole order is pasted here, but only what the code reads ends up in the contract.
    .withContent(like({ orderId: 'o-101', amount: 250000, giftWrap: true, coupon: nullable('NEWYEAR') }))
    // This runs twice: with a coupon, and with null.
    .executeTest((event, { example }) => {
      expect(campaignOf(event)).toBe(example.coupon ? 'newyear' : 'organic');
    });
});
