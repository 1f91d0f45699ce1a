import type { Type } from '@readset/schema';

/** Returns a test that is true the first time that it is given some types, so that shared types are walked once. */
export function firstVisits(): (label: string, ...types: (Type | undefined)[]) => boolean {
  const ids = new Map<Type | undefined, number>();
  const seen = new Set<string>();
  return (label, ...types) => {
    for (const type of types) if (!ids.has(type)) ids.set(type, ids.size);
    const key = `${label} ${types.map((type) => ids.get(type)).join()}`;
    return !seen.has(key) && Boolean(seen.add(key));
  };
}
