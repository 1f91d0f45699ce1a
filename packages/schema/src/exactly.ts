import type { Json } from '@readset/contract';

/** One spelling for each integer, so that equal numbers are `===`: a number wherever that is exact, else a bigint. */
export function exactly<T extends Json>(value: T): T | number | bigint {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  return Number.isInteger(value) && !Number.isSafeInteger(value) ? BigInt(value as number) : value;
}
