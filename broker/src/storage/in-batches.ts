/** Keeps a statement under both engines' limits on parameters. */
export const BATCH_SIZE = 500;

export function* inBatches<T>(items: T[]): Iterable<T[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) yield items.slice(start, start + BATCH_SIZE);
}
