import { Contract, like } from 'readset';
import { entryFor } from './entry-for';

const payments = new Contract({ consumer: 'ledger', producer: 'payments' });

test('books a payment to the cash account of its currency', async () => {
  await payments
    .expectsToReceive('a payment was captured')
    .on('payments.captured.v2', { schema: 'schemas/payment-captured-v2.avsc', decoding: 'resolve' })
    .withContent(like({ id: 'p-1', amount: { cents: 1250, currency: 'EUR' } }))
    .executeTest((event) => {
      expect(entryFor(event)).toEqual({ reference: 'p-1', account: 'cash:EUR', debit: 1250 });
    });
});
