import type { PaymentCaptured } from './entry-for';

/** Gives an event of the first topic the shape of the second, so that the rest of the code knows only one. */
export function upcast(old: { id: string; amount_cents: number; currency: string }): PaymentCaptured {
  return { id: old.id, amount: { cents: old.amount_cents, currency: old.currency } };
}
