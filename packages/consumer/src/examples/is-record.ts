/** An object of named fields, from any realm: not a list, a date, bytes or a 64-bit integer's wrapper. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]' && !('__isLong__' in (value as object));
}
