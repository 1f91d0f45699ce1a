import { isUtf8 } from 'node:buffer';
import { jsonIn } from '../pact/body';
import { parseMediaType } from '../pact/media-type';
import type { Failure } from './difference';

/** How files of each type begin, read as Latin-1. */
const SIGNATURES = new Map<string, RegExp>([
  ['image/png', /^\x89PNG/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['image/bmp', /^BM/],
  ['image/tiff', /^(II\*|MM.\*)/s],
  ['application/pdf', /^%PDF-/],
  ['application/zip', /^PK/],
  ['application/gzip', /^.\x8b/s],
]);

function looksLike(contentType: string, bytes: Buffer): boolean | undefined {
  const { essence, family } = parseMediaType(contentType);
  if (essence === 'application/octet-stream') return true;
  if (family === 'json') return jsonIn(bytes.toString()) !== undefined;
  if (family === 'xml') return bytes.toString().trimStart().startsWith('<');
  if (family === 'text' || family === 'form') return isUtf8(bytes);
  return SIGNATURES.get(essence)?.test(bytes.toString('latin1', 0, 16));
}

/** Judges by the bytes, as Pact does, and by the declared type only where we don't know what the bytes should be. */
export function checkContentType(wanted: string, bytes: Buffer, declared?: string): Failure | undefined {
  const fits = looksLike(wanted, bytes);
  if (fits ?? parseMediaType(declared).essence === parseMediaType(wanted).essence) return undefined;
  return fits === false
    ? { cause: 'type', message: `expected content of the type ${wanted} but got other bytes` }
    : { cause: 'undecided', message: `the content is not declared as ${wanted}, and its bytes don't tell` };
}
