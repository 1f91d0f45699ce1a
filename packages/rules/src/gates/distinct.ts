export function distinct<T>(values: Iterable<T>): T[] {
  return [...new Set(values)];
}

/** One value for each key, in the order in which the keys first came. A later value wins if it `outranks` the one kept. */
export function distinctBy<T>(values: T[], keyOf: (value: T) => unknown[], outranks?: (a: T, b: T) => boolean): T[] {
  const kept = new Map<string, T>();
  for (const value of values) {
    const key = JSON.stringify(keyOf(value));
    const rival = kept.get(key);
    if (rival === undefined || outranks?.(value, rival)) kept.set(key, value);
  }
  return [...kept.values()];
}
