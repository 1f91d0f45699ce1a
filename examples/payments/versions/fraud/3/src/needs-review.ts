const LARGE_CENTS = 1_000_000;

export function needsReview(event: { amount: { cents: number } }): boolean {
  return event.amount.cents >= LARGE_CENTS;
}
