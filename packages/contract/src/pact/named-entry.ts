/** Looks a name up in any letter case, as headers are. */
export function namedEntry<T>(entries: Record<string, T> | undefined, name: string): T | undefined {
  const wanted = name.toLowerCase();
  return Object.entries(entries ?? {}).find(([key]) => key.toLowerCase() === wanted)?.[1];
}
