import type { Json } from '@readset/contract';
import { exactly } from '../exactly';
import type { Place } from '../model';
import { invalidAt } from '../invalid-at';
import type { ProtoType } from './proto-model';
import { withOctalPrefix } from './parsing/tokens';
import { unescaped } from './parsing/unescaped';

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
  const value = type.kind === 'enum' ? type.byName.get(written)?.number : scalarConstant(type.kind, written);
  if (value === undefined) throw invalidAt(place, `the default ${written} is not a value of ${type.label}.`);
  return value;
}

export function scalarConstant(
  kind: ProtoType['kind'],
  written: string,
): string | number | bigint | boolean | undefined {
  const sign = written.startsWith('-') ? -1 : 1;
  const digits = withOctalPrefix(written.replace(/^-/, ''));
  switch (kind) {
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
