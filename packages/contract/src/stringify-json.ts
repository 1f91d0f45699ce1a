/** `JSON.stringify`, with bigints written as exact numbers. */
export function stringifyJson(value: unknown, indent?: number): string {
  if (!holdsBigint(value)) return JSON.stringify(value, null, indent);
  return (require('lossless-json') as typeof import('lossless-json')).stringify(value, null, indent) ?? 'null';
}

function holdsBigint(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value === 'bigint';
  return Object.values(value).some(holdsBigint);
}
