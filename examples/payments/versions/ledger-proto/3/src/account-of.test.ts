import { Contract, like } from 'readset';
import { accountOf } from './account-of';

const payments = new Contract({ consumer: 'ledger-proto', producer: 'payments-proto' });

test('owes a payment to its merchant', async () => {
  await payments
    .expectsToReceive('a merchant was paid')
    .on('payments.captured.proto', { schema: 'schemas/payment-captured.proto', type: 'PaymentCaptured' })
    .withContent(like({ merchantId: 'm-7' }))
    .executeTest((event) => {
      expect(accountOf(event)).toBe('payable:m-7');
    });
});
