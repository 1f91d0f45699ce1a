export interface PaymentCaptured {
  id: string;
  amount_cents: number;
  currency: string;
}

export interface Entry {
  reference: string;
  account: string;
  debit: number;
}

export function entryFor(event: PaymentCaptured): Entry {
  return { reference: event.id, account: `cash:${event.currency}`, debit: event.amount_cents };
}
