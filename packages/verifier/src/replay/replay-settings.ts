import { parseDuration, ReadsetError } from '@readset/contract';
import type { MessageProvider, ReplayOptions, StateHandler } from './replay-options';

const DEFAULT_TIMEOUT_MS = 10_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const HEADER_LINE = /^\s*([\w!#$%&'*+.^`|~-]+)\s*:([\t\x20-\x7e\x80-\xff]*)$/;

export interface ReplaySettings
  extends Pick<ReplayOptions, 'requestFilter' | 'beforeEach' | 'afterEach' | 'onProgress'> {
  baseUrl?: URL;
  stateUrl?: URL;
  messageUrl?: URL;
  /** Names are in lower case. */
  headers: Record<string, string>;
  timeoutMs: number;
  concurrency: number;
  stateHandlers: Map<string, StateHandler>;
  messageProviders: Map<string, MessageProvider>;
}

function parseUrl(text: string | undefined, flag: string): URL | undefined {
  if (text === undefined) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new ReadsetError('usage', `${flag} needs an http or https URL, such as http://127.0.0.1:3000.`);
}

/** A refusal never quotes the header, which often holds a secret. */
function parseHeaders(headers: ReplayOptions['headers'] = []): Record<string, string> {
  const lines = Array.isArray(headers) ? headers : Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  return Object.fromEntries(
    lines.map((line, index) => {
      const [, name, value = ''] = HEADER_LINE.exec(line) ?? [];
      if (name) return [name.toLowerCase(), value.trim()];
      throw new ReadsetError('usage', `Header ${index + 1} is not valid. Write it as "Name: value", on one line.`);
    }),
  );
}

/** Undefined where the options ask for no replay. */
export function replaySettings(options: ReplayOptions): ReplaySettings | undefined {
  const {
    baseUrl,
    stateUrl,
    messageUrl,
    stateHandlers,
    messageProviders,
    requestFilter,
    beforeEach,
    afterEach,
    timeout = DEFAULT_TIMEOUT_MS,
    concurrency = 1,
  } = options;
  const headers = parseHeaders(options.headers);
  if (baseUrl === undefined && messageUrl === undefined && !messageProviders) {
    const forReplay = [stateUrl, stateHandlers, requestFilter, beforeEach, afterEach, ...Object.keys(headers)];
    if (forReplay.every((option) => option === undefined)) return undefined;
    throw new ReadsetError(
      'usage',
      'States and headers are for a replay. Say where the producer runs, with --base-url.',
    );
  }
  const timeoutMs = typeof timeout === 'string' ? parseDuration(timeout) : timeout;
  if (!(timeoutMs > 0)) throw new ReadsetError('usage', '--timeout must be longer than zero.');
  if (!Number.isInteger(concurrency) || concurrency < 1) {
    throw new ReadsetError('usage', '--concurrency must be a whole number, and at least 1.');
  }
  return {
    baseUrl: parseUrl(baseUrl, '--base-url'),
    stateUrl: parseUrl(stateUrl, '--state-url'),
    messageUrl: parseUrl(messageUrl, '--message-url'),
    headers,
    timeoutMs: Math.min(timeoutMs, LONGEST_TIMER_MS),
    concurrency,
    stateHandlers: new Map(Object.entries(stateHandlers ?? {})),
    messageProviders: new Map(Object.entries(messageProviders ?? {})),
    requestFilter,
    beforeEach,
    afterEach,
    onProgress: options.onProgress,
  };
}
