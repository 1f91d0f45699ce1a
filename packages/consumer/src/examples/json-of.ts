import { types } from 'node:util';
import type { Json } from '@readset/contract';
import { isRecord } from './is-record';
import { mapFields } from './map-fields';

/** A plain value as JSON holds it: bytes in base64, and dates as ISO text. */
export function jsonOf(value: unknown, bytesAs: BufferEncoding = 'base64'): Json {
  if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
  if (typeof value !== 'object' || value === null) return (value ?? null) as Json;
  if (Array.isArray(value)) return value.map((item) => jsonOf(item, bytesAs));
  if (types.isUint8Array(value)) return Buffer.from(value).toString(bytesAs);
  if (!isRecord(value)) return types.isDate(value) ? value.toJSON() : (value as { toString(): string }).toString();
  return mapFields(value, (field) => jsonOf(field, bytesAs));
}
