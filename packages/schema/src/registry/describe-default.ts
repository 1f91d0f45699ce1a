import { scalarConstant } from '../protobuf/default-value';
import { SCALARS } from '../protobuf/scalars';

const ESCAPED: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't', '"': '"', "'": "'", '\\': '\\' };

/** A descriptor holds a default by its value, however the file spelt it. That of bytes is escaped, as in C. */
export function describeDefault(typeName: string, written: string): string {
  const kind = SCALARS.get(typeName)?.kind;
  const text = String((kind && scalarConstant(kind, written)) ?? written);
  if (kind === 'number') return text.replace('Infinity', 'inf').toLowerCase();
  if (kind !== 'bytes') return text;
  return Buffer.from(text, 'base64')
    .toString('latin1')
    .replace(/[^ -~]|["'\\]/g, (byte) => `\\${ESCAPED[byte] ?? byte.charCodeAt(0).toString(8).padStart(3, '0')}`);
}
