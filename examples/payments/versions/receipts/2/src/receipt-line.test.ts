import { Contract, like, optional } from 'readset';
import { receiptLine } from './receipt-line';

const payments = new Contract({ consumer: 'receipts', producer: 'payments' });

test('shows what was paid or refunded', async () => {
  await payments
    .expectsToReceive('a payment was captured')
    .on('payments.captured', { schema: 'schemas/payment-captured.avsc', decoding: 'resolve' })
    .withContent(like({ id: 'p-1', amount_cents: 1250, currency: 'EUR', refund_reason: optional('damaged') }))
    .executeTest((event, { example }) => {
      expect(receiptLine(event)).toBe(example.refund_reason ? 'Refunded 12.50 EUR' : 'Paid 12.50 EUR');
    });
});
