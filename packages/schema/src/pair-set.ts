/** Remembers pairs, so that a walk over two schemas meets each pair of types once, however many paths lead to it. */
export class PairSet<First, Second = First> {
  private readonly partners = new Map<First, Set<Second>>();

  has(first: First, second: Second): boolean {
    return this.partners.get(first)?.has(second) ?? false;
  }

  /** False if the pair was there already. */
  add(first: First, second: Second): boolean {
    if (this.has(first, second)) return false;
    this.partners.set(first, (this.partners.get(first) ?? new Set<Second>()).add(second));
    return true;
  }
}
