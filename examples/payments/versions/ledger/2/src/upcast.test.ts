import { Contract, like } from 'readset';
import { upcast } from './upcast';

const payments = new Contract({ consumer: 'ledger', producer: 'payments' });

test('upcasts an event of the first topic', async () => {
  await payments
    .expectsToReceive('a payment was captured, in the old shape')
    .on('payments.captured', { schema: 'schemas/payment-captured.avsc', decoding: 'resolve' })
    .withContent(like({ id: 'p-1', amount_cents: 1250, currency: 'EUR' }))
    .executeTest((event) => {
      expect(upcast(event)).toEqual({ id: 'p-1', amount: { cents: 1250, currency: 'EUR' } });
    });
});
