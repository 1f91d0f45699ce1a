export interface PaymentCaptured {
  amount_cents: number;
  currency: string;
}

export function receiptLine(event: PaymentCaptured): string {
  return `Paid ${(event.amount_cents / 100).toFixed(2)} ${event.currency}`;
}
