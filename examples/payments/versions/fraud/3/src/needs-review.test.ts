import { Contract, like } from 'readset';
import { needsReview } from './needs-review';

const payments = new Contract({ consumer: 'fraud', producer: 'payments' });

test('sends a large payment to review', async () => {
  await payments
    .expectsToReceive('a payment was captured')
    .on('payments.captured.v2')
    .withContent(like({ amount: { cents: 5_000_000 } }))
    .executeTest((event) => {
      expect(needsReview(event)).toBe(true);
    });
});
