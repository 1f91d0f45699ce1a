import type { Json } from '@readset/contract';
import { exactly } from '../exactly';
import type { Place } from '../model';
import { invalidAt } from '../invalid-at';
import type { ProtoType } from './proto-model';
import { withOctalPrefix } from './tokens';

const ESCAPE = /\\(?:([0-7]{1,3})|[xX]([\da-fA-F]{1,2})|u([\da-fA-F]{4})|U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|(.))/g;
const CONTROLS: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** What a decoder yields for a field that is absent. An enum's is a number, and that of bytes is in base64. */
export function zeroOf(type: ProtoType): Json | undefined {
  switch (type.kind) {
    case 'record':
      return undefined;
    case 'list':
      return [];
    case 'map':
      return {};
    case 'enum':
      return type.values[0]?.number;
    case 'boolean':
      return false;
    case 'string':
    case 'bytes':
      return '';
    default:
      return 0;
  }
}

/** The value of a `[default = …]`. */
export function declaredDefault(type: ProtoType, written: string, place: Place): Json {
  const value = constantOf(type, written);
  if (value === undefined) throw invalidAt(place, `the default ${written} is not a value of ${type.label}.`);
  return value;
}

function constantOf(type: ProtoType, written: string): Json | undefined {
  const sign = written.startsWith('-') ? -1 : 1;
  const digits = withOctalPrefix(written.replace(/^-/, ''));
  switch (type.kind) {
    case 'enum':
      return type.byName.get(written)?.number;
    case 'boolean':
      return written === 'true' || written === 'false' ? written === 'true' : undefined;
    case 'string':
      return unescaped(written).toString();
    case 'bytes':
      return unescaped(written).toString('base64');
    case 'number':
      return digits === 'inf' ? sign * Infinity : sign * Number(digits);
    case 'integer':
      return /^(?:\d+|0o[0-7]+|0x[\da-f]+)$/i.test(digits) ? exactly(BigInt(sign) * BigInt(digits)) : undefined;
    default:
      return undefined;
  }
}

function unescaped(written: string): Buffer {
  const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
  const bytes = asBytes(written).replace(
    ESCAPE,
    (_all, octal?: string, hex?: string, short?: string, long?: string, letter: string = '') => {
      const codePoint = short ?? long;
      if (codePoint) return asBytes(String.fromCodePoint(Number.parseInt(codePoint, 16)));
      if (octal) return String.fromCharCode(Number.parseInt(octal, 8));
      return hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (CONTROLS[letter] ?? letter);
    },
  );
  return Buffer.from(bytes, 'latin1');
}
