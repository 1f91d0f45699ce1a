/** An object of the same class, with each field mapped. */
export function copyOf(value: Record<string, unknown>, map: (field: unknown, key: string) => unknown): object {
  const copy = { ...value };
  for (const key of Object.keys(copy)) copy[key] = map(copy[key], key);
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype === Object.prototype ? copy : Object.setPrototypeOf(copy, prototype);
}
