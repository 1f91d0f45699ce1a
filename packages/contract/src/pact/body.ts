import { isUtf8 } from 'node:buffer';
import type { Body } from '../consumer-contract';
import type { Json } from '../json';
import { parseJson } from '../parse-json';
import { ReadsetError } from '../readset-error';
import { stringifyJson } from '../stringify-json';
import { parseMediaType } from './media-type';

export type NumberSpelling = 'integer' | 'decimal';

const DEFAULT_TYPES = { json: 'application/json', text: 'text/plain', binary: 'application/octet-stream' } as const;

/** A number such as `100.0`, which `JSON.stringify` would write as an integer. */
export const WHOLE_DECIMAL: RegExp = /\d\.0+\s*(?:[,\]}]|$)/;

const jsonSources = new WeakMap<Body, string>();
const spellings = new WeakMap<Body, Record<NumberSpelling, Set<number>>>();

export function rememberText(body: Body, text: string): void {
  jsonSources.set(body, text);
}

/** A JSON body's own text, where writing its value again would make an integer of a decimal. */
export function spelledText(body: Body): string | undefined {
  const text = jsonSources.get(body);
  return text !== undefined && WHOLE_DECIMAL.test(text) ? text : undefined;
}

export function contentTypeOf(body: Body): string {
  return body.contentType ?? DEFAULT_TYPES[body.kind];
}

/** Undefined where the text is not JSON. */
export function jsonIn(text: string): Json | undefined {
  try {
    return parseJson(text, 'the body');
  } catch (error) {
    if (error instanceof ReadsetError) return undefined;
    throw error;
  }
}

function encodingOf(contentType: string | undefined): 'latin1' | 'utf8' {
  const charset = parseMediaType(contentType).parameters.get('charset') ?? '';
  return /^(iso-?8859-1|latin-?1)$/i.test(charset) ? 'latin1' : 'utf8';
}

/** Text that claims to be JSON and is not stays text, so that a comparison can say so. */
export function bodyFromText(text: string, contentType: string | undefined): Body {
  const { family } = parseMediaType(contentType);
  const typed = contentType === undefined ? {} : { contentType };
  const mayBeJson = family === 'json' || (family === 'unstated' && /^\s*[{[]/.test(text));
  const value = mayBeJson ? jsonIn(text.replace(/^\uFEFF/, '')) : undefined;
  if (value === undefined) return { kind: 'text', ...typed, text };
  const body: Body = { kind: 'json', ...typed, value };
  rememberText(body, text);
  return body;
}

/** Whether a body's text has this number so spelt, at any place. Its value no longer tells `12.0` from `12`. */
export function isWrittenIn(body: Body, spelling: NumberSpelling, value: number): boolean {
  let numbers = spellings.get(body);
  if (!numbers) {
    numbers = { integer: new Set(), decimal: new Set() };
    for (const token of jsonSources.get(body)?.match(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g) ?? []) {
      if (!token.startsWith('"')) numbers[/[.eE]/.test(token) ? 'decimal' : 'integer'].add(Number(token));
    }
    spellings.set(body, numbers);
  }
  return numbers[spelling].has(value);
}

export function bodyFrom(bytes: Uint8Array, contentType: string | undefined): Body | undefined {
  if (bytes.length === 0) return undefined;
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const encoding = encodingOf(contentType);
  const isText =
    parseMediaType(contentType).family !== 'binary' && !buffer.includes(0) && (encoding === 'latin1' || isUtf8(buffer));
  if (isText) return bodyFromText(buffer.toString(encoding), contentType);
  return { kind: 'binary', ...(contentType !== undefined && { contentType }), base64: buffer.toString('base64') };
}

export function bodyBytes(body: Body): Buffer {
  if (body.kind === 'binary') return Buffer.from(body.base64, 'base64');
  const text = body.kind === 'json' ? (spelledText(body) ?? stringifyJson(body.value)) : body.text;
  return Buffer.from(text, encodingOf(body.contentType));
}
