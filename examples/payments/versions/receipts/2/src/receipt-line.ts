export interface PaymentCaptured {
  amount_cents: number;
  currency: string;
  refund_reason?: string;
}

export function receiptLine(event: PaymentCaptured): string {
  const verb = event.refund_reason ? 'Refunded' : 'Paid';
  return `${verb} ${(event.amount_cents / 100).toFixed(2)} ${event.currency}`;
}
