import { loadSync } from 'protobufjs';

const PaymentCaptured = loadSync('schemas/payment-captured.proto').lookupType('payments.PaymentCaptured');

export interface Payment {
  id: string;
  amountCents: number;
  currency: string;
}

/** What to send to Kafka when a payment is captured. */
export function recordOf(payment: Payment): { topic: string; value: Buffer } {
  return { topic: 'payments.captured.proto', value: Buffer.from(PaymentCaptured.encode(payment).finish()) };
}
