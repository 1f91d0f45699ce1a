/** A copy of a record with each field mapped. A field that maps to `undefined` is left out. */
export function mapFields<From, To>(
  record: Record<string, From>,
  map: (value: From, key: string) => To | undefined,
): Record<string, To> {
  let copy: Record<string, To> = {};
  for (const key of Object.keys(record)) {
    const value = map(record[key] as From, key);
    if (value === undefined) continue;
    // Assigning to `__proto__` would set the prototype.
    if (key === '__proto__') copy = { ...copy, [key]: value };
    else copy[key] = value;
  }
  return copy;
}
