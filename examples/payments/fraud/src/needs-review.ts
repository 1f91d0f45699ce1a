const LARGE_CENTS = 1_000_000;

export function needsReview(event: { amount_cents: number }): boolean {
  return event.amount_cents >= LARGE_CENTS;
}
