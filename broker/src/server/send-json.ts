import type { ServerResponse } from 'node:http';
import { stringifyJson } from '@readset/contract';

/** Keeps 64-bit integers exact, which Express's `json` can't. */
export function sendJson(response: ServerResponse, status: number, value: unknown, contentType?: string): void {
  sendText(response, status, stringifyJson(value), contentType);
}

export function sendText(
  response: ServerResponse,
  status: number,
  text: string,
  contentType = 'application/json',
): void {
  response.writeHead(status, {
    'content-type': contentType,
    'content-length': Buffer.byteLength(text),
    'x-content-type-options': 'nosniff',
  });
  response.end(text);
}
