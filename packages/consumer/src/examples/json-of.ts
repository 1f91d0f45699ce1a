import { types } from 'node:util';
import type { Json } from '@readset/contract';
import { reifyAs } from './reify';

function jsonLeaf(value: unknown, bytesAs: BufferEncoding): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
  if (typeof value !== 'object' || value === null) return value;
  if (types.isUint8Array(value)) return Buffer.from(value).toString(bytesAs);
  return types.isDate(value) ? value.toJSON() : (value as { toString(): string }).toString();
}

/** The value that an example stands for, as JSON holds it: bytes in base64, and dates as ISO text. */
export function jsonOf(template: unknown, bytesAs: BufferEncoding = 'base64'): Json {
  return (reifyAs(template, (leaf) => jsonLeaf(leaf, bytesAs)) ?? null) as Json;
}
