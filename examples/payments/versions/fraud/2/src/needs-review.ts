const LARGE_CENTS = 1_000_000;
const TRUSTED_MERCHANTS = new Set(['m-1']);

export function needsReview(event: { amount_cents: number; merchant_id: string }): boolean {
  return event.amount_cents >= LARGE_CENTS && !TRUSTED_MERCHANTS.has(event.merchant_id);
}
