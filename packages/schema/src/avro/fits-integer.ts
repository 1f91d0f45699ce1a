export function fitsInteger(value: unknown, type: 'int' | 'long'): value is number | bigint {
  if (typeof value !== 'bigint' && !Number.isInteger(value)) return false;
  const integer = BigInt(value as number | bigint);
  return BigInt.asIntN(type === 'int' ? 32 : 64, integer) === integer;
}
