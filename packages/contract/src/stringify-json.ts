/** `JSON.stringify`, with bigints written as exact numbers. */
export function stringifyJson(value: unknown, indent?: number): string {
  try {
    // It throws on a bigint, unless the application has taught it to write one as text.
    if (!('toJSON' in BigInt.prototype)) return JSON.stringify(value, null, indent);
  } catch {}
  return (require('lossless-json') as typeof import('lossless-json')).stringify(value, null, indent) ?? 'null';
}
