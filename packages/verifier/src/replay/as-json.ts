import { types } from 'node:util';
import type { Json } from '@readset/contract';

/** A value as `JSON.stringify` would send it, but with bigints kept, and bytes as text. */
export function asJson(value: unknown, bytesAs: BufferEncoding = 'base64'): Json {
  if (typeof value === 'number' && !Number.isFinite(value)) return null;
  if (typeof value !== 'object' || value === null) return (value ?? null) as Json;
  if (types.isUint8Array(value)) return Buffer.from(value).toString(bytesAs);
  if ('toJSON' in value && typeof value.toJSON === 'function') return asJson(value.toJSON(), bytesAs);
  if (Array.isArray(value)) return value.map((item) => asJson(item, bytesAs));
  const sent = Object.entries(value).filter(([, inner]) => inner !== undefined && typeof inner !== 'function');
  return Object.fromEntries(sent.map(([key, inner]) => [key, asJson(inner, bytesAs)]));
}
