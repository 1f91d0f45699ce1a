export interface PaymentCaptured {
  id: string;
  amount: { cents: number; currency: string };
}

export function entryFor({ id, amount }: PaymentCaptured): { reference: string; account: string; debit: number } {
  return { reference: id, account: `cash:${amount.currency}`, debit: amount.cents };
}
