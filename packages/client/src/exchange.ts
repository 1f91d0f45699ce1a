import type { OutgoingHttpHeaders } from 'node:http';
import { limits, readLimited } from '@readset/contract';

const CONNECT_TIMEOUT_MS = 5000;

export interface Outgoing {
  url: string;
  method: string;
  headers: OutgoingHttpHeaders;
  body?: string;
  timeoutMs: number;
}

export interface Reply {
  status: number;
  text: string;
}

export interface NoReply {
  error: NodeJS.ErrnoException;
  /** False when the request can't have reached the server. */
  connected: boolean;
}

/** One attempt at one request. It uses `node:http` because loading `fetch` would double a command's time. */
export function exchange({ url, method, headers, body, timeoutMs }: Outgoing): Promise<Reply | NoReply> {
  const { request } = require(url.startsWith('https:') ? 'node:https' : 'node:http') as typeof import('node:http');
  return new Promise((resolve) => {
    let connected = false;
    const settle = (outcome: Reply | NoReply): void => {
      clearTimeout(timer);
      resolve(outcome);
    };
    const fail = (error: Error): void => {
      settle({ error, connected });
      outgoing.destroy();
    };
    const expireIn = (ms: number): NodeJS.Timeout =>
      setTimeout(() => fail(Object.assign(new Error(`no answer came within ${ms / 1000} s`), { code: 'TIMEOUT' })), ms);
    const onConnected = (): void => {
      connected = true;
      clearTimeout(timer);
      timer = expireIn(timeoutMs);
    };
    const outgoing = request(url, { method, headers }, (response) => {
      readLimited(response, limits.answerBytes).then(
        (bytes) => settle({ status: response.statusCode ?? 0, text: bytes.toString() }),
        fail,
      );
    });
    let timer = expireIn(Math.min(CONNECT_TIMEOUT_MS, timeoutMs));
    outgoing.on('socket', (socket) => (socket.connecting ? socket.once('connect', onConnected) : onConnected()));
    outgoing.on('error', fail);
    outgoing.end(body);
  });
}
