import { types } from 'node:util';
import { exactly } from '../exactly';
import type { AvroEnum, AvroFixed, AvroPrimitive } from './avro-type';
import { fitsInteger } from './fits-integer';

const DAY_MS = 86_400_000;
const UNITS_PER_MS: Record<string, bigint> = { millis: 1n, micros: 1000n, nanos: 1_000_000n };

/** What avsc would write for a value as people write it in an example, or undefined if it is not of this type. */
export function scalarValue(type: AvroPrimitive | AvroFixed | AvroEnum, value: unknown): unknown {
  switch (type.avro) {
    case 'null':
      return value === null ? null : undefined;
    case 'boolean':
    case 'string':
      return typeof value === type.avro ? value : undefined;
    case 'enum':
      return type.symbols.find((symbol) => symbol === value);
    case 'float':
    case 'double':
      return typeof value === 'number' || typeof value === 'bigint' ? Number(value) : undefined;
    case 'int':
    case 'long': {
      const integer = hugeInteger(value) ?? timeValue(type.meaning, value) ?? value;
      return fitsInteger(integer, type.avro) ? exactly(BigInt(integer)) : undefined;
    }
    case 'bytes':
    case 'fixed': {
      const size = type.avro === 'fixed' ? type.size : undefined;
      const bytes = decimalBytes(value, type.scale, size) ?? plainBytes(value);
      return size === undefined || bytes?.length === size ? bytes : undefined;
    }
  }
}

/** Only an integer that no number can hold may be given as text. */
function hugeInteger(value: unknown): bigint | undefined {
  const isHuge = typeof value === 'string' && /^-?\d{16,19}$/.test(value) && !Number.isSafeInteger(Number(value));
  return isHuge ? BigInt(value) : undefined;
}

function timeValue(meaning: string | undefined, value: unknown): number | bigint | undefined {
  const isIsoText = typeof value === 'string' && /^\d{4}-\d\d-\d\d/.test(value);
  const ms = types.isDate(value) || isIsoText ? new Date(value).getTime() : Number.NaN;
  if (Number.isNaN(ms)) return undefined;
  if (meaning === 'date') return Math.floor(ms / DAY_MS);
  const [, stamp, unit = ''] = /^(?:local-)?time(stamp)?-(millis|micros|nanos)$/.exec(meaning ?? '') ?? [];
  const scale = UNITS_PER_MS[unit];
  return scale && BigInt(stamp ? ms : ((ms % DAY_MS) + DAY_MS) % DAY_MS) * scale;
}

/** Text is one byte a character, as in Avro's JSON encoding, unless it has characters that need UTF-8. */
function plainBytes(value: unknown): Buffer | undefined {
  if (types.isUint8Array(value)) return Buffer.from(value);
  return typeof value === 'string' ? Buffer.from(value, /[\u0100-\uffff]/.test(value) ? 'utf8' : 'latin1') : undefined;
}

/** Specification, "Decimal": the unscaled integer in big-endian two's complement. */
function decimalBytes(value: unknown, scale: number | undefined, size: number | undefined): Buffer | undefined {
  const isNumeric = typeof value === 'number' || typeof value === 'bigint' || typeof value === 'string';
  const [, whole, fraction = ''] = (isNumeric && /^(-?\d+)(?:\.(\d+))?$/.exec(String(value))) || [];
  if (scale === undefined || whole === undefined || fraction.length > scale) return undefined;
  const unscaled = BigInt(whole + fraction.padEnd(scale, '0'));
  const needed = Math.floor((unscaled < 0n ? ~unscaled : unscaled).toString(2).length / 8) + 1;
  const length = Math.max(needed, size ?? 0);
  const digits = BigInt.asUintN(length * 8, unscaled).toString(16);
  return Buffer.from(digits.padStart(length * 2, '0'), 'hex');
}
