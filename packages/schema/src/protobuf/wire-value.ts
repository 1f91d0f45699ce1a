import type { ProtoEnum, ProtoScalar } from './proto-model';

const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;

/** A scalar or an enum as protobufjs's encoder takes it, or undefined if `value` is not one of this type. */
export function wireValue(type: ProtoScalar | ProtoEnum, value: unknown): unknown {
  switch (type.kind) {
    case 'enum':
      if (typeof value === 'string') return type.byName.get(value)?.number;
      if (typeof value !== 'number' || (value | 0) !== value) return undefined;
      return type.closed && !type.byNumber.has(value) ? undefined : value;
    case 'integer':
      return wireInteger(type, value);
    case 'number':
      if (value === 'NaN' || value === 'Infinity' || value === '-Infinity') return Number(value);
      return typeof value === 'number' ? value : undefined;
    case 'bytes':
      if (typeof value !== 'string') return ArrayBuffer.isView(value) ? value : undefined;
      return Buffer.from(value, value.length % 4 === 0 && BASE64.test(value) ? 'base64' : 'utf8');
    default:
      return typeof value === type.kind ? value : undefined;
  }
}

/** Map keys are always text in JavaScript. */
export function isKeyOf(type: ProtoScalar, key: string): boolean {
  return type.kind === 'boolean' ? key === 'true' || key === 'false' : wireValue(type, key) !== undefined;
}

/** The `Long` of protobufjs. */
export interface Halves {
  low: number;
  high: number;
  unsigned?: boolean;
}

export function joinHalves({ low, high, unsigned }: Halves): bigint {
  return (BigInt(unsigned ? high >>> 0 : high | 0) << 32n) + BigInt(low >>> 0);
}

function wireInteger({ label, facts }: ProtoScalar, value: unknown): number | Halves | undefined {
  const integer = integerOf(value);
  if (integer === undefined || !facts.range || integer < facts.range.min || integer > facts.range.max) return undefined;
  if (label.endsWith('32')) return Number(integer);
  return { low: Number(BigInt.asIntN(32, integer)), high: Number(BigInt.asIntN(32, integer >> 32n)) };
}

function integerOf(value: unknown): bigint | undefined {
  if (typeof value === 'bigint') return value;
  if (typeof value === 'number') return Number.isInteger(value) ? BigInt(value) : undefined;
  if (typeof value === 'string') return /^-?\d{1,20}$/.test(value) ? BigInt(value) : undefined;
  const { low, high } = (value ?? {}) as Partial<Halves>;
  return Number.isInteger(low) && Number.isInteger(high) ? joinHalves(value as Halves) : undefined;
}
