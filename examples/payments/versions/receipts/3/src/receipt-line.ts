export function receiptLine({ amount }: { amount: { cents: number; currency: string } }): string {
  return `Paid ${(amount.cents / 100).toFixed(2)} ${amount.currency}`;
}
