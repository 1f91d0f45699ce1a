import { encoder } from './encoder';
import type { Payment } from './payment';

const encode = encoder('schemas/payment-captured.avsc');

/** What to send to Kafka when a payment is captured. */
export function recordsOf({ id, cents, currency, refundReason = '' }: Payment): { topic: string; value: Buffer }[] {
  const event = { id, amount_cents: cents, currency, refund_reason: refundReason };
  return [{ topic: 'payments.captured', value: encode(event) }];
}
