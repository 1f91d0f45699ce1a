import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { ReadsetError } from '@readset/contract';
import { matcher } from '../matchers/matcher';
import { regex } from '../matchers/pattern-matchers';
import type { ExplicitRules, MessageParts } from './http-declaration';

function bytesOf(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (cause) {
    throw new ReadsetError('bad-input', `Can't read the example file ${file}: ${(cause as Error).message}.`, { cause });
  }
}

function ofType(path: string, contentType: string): ExplicitRules {
  return { body: { path, rules: [matcher('contentType', contentType)] } };
}

/** A file as the whole body. As in Pact, any content of that type matches. */
export function binaryFile<Parts extends MessageParts>(
  parts: Parts,
  contentType: string,
  file: string,
): [Parts, ExplicitRules] {
  return [{ ...parts, contentType, body: bytesOf(file) }, ofType('$', contentType)];
}

/** A file as the one part of a form. */
export function multipartFile<Parts extends MessageParts>(
  parts: Parts,
  contentType: string,
  file: string,
  partName: string,
  boundary = 'readset-boundary',
): [Parts, ExplicitRules] {
  const disposition = `Content-Disposition: form-data; name=${JSON.stringify(partName)}; filename=${JSON.stringify(basename(file))}`;
  const head = `--${boundary}\r\n${disposition}\r\nContent-Type: ${contentType}\r\n\r\n`;
  const body = Buffer.concat([Buffer.from(head), bytesOf(file), Buffer.from(`\r\n--${boundary}--\r\n`)]);
  const others = Object.entries(parts.headers ?? {}).filter(([name]) => name.toLowerCase() !== 'content-type');
  const type = regex(String.raw`multipart/form-data;.*boundary=.*`, `multipart/form-data; boundary=${boundary}`);
  const headers = { ...Object.fromEntries(others), 'Content-Type': type };
  return [{ ...parts, contentType: undefined, headers, body }, ofType(`$.${partName}`, contentType)];
}
