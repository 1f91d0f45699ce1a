/** Reads a query string or a form body. */
export function parseQuery(text: string): Record<string, string[]> {
  const values = new Map<string, string[]>();
  for (const [name, value] of new URLSearchParams(text)) {
    if (!values.get(name)?.push(value)) values.set(name, [value]);
  }
  return Object.fromEntries(values);
}
