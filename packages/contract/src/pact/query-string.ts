/** Reads a query string or a form body. */
export function parseQuery(text: string): Record<string, string[]> {
  const values = new Map<string, string[]>();
  for (const [name, value] of new URLSearchParams(text)) {
    if (!values.get(name)?.push(value)) values.set(name, [value]);
  }
  return Object.fromEntries(values);
}

export function formatQuery(query: Record<string, string[]>): string {
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    values.map((value): [string, string] => [name, value]),
  );
  // Every server reads %20 as a space, and not every one reads + so.
  return new URLSearchParams(pairs).toString().replaceAll('+', '%20');
}
