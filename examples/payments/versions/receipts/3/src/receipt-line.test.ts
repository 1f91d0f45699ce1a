import { Contract, like } from 'readset';
import { receiptLine } from './receipt-line';

const payments = new Contract({ consumer: 'receipts', producer: 'payments' });

test('shows what was paid', async () => {
  await payments
    .expectsToReceive('a payment was captured')
    .on('payments.captured.v2')
    .withContent(like({ amount: { cents: 1250, currency: 'EUR' } }))
    .executeTest((event) => {
      expect(receiptLine(event)).toBe('Paid 12.50 EUR');
    });
});
