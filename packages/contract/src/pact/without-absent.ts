/** A copy with no key whose value is undefined, so that equal contracts are equal objects and valid JSON. */
export function withoutAbsent<T extends object>(members: T): T {
  return Object.fromEntries(Object.entries(members).filter(([, value]) => value !== undefined)) as T;
}
