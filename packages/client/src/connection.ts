import { setTimeout as pause } from 'node:timers/promises';
import { isJsonObject, type Json, jsonIn, limits, ReadsetError, stringifyJson } from '@readset/contract';
import { type Address, parseAddress } from './address';
import { exchange, type NoReply, type Outgoing, type Reply } from './exchange';
import { refusal, unreachable } from './failure';
import { BROKER, type Service } from './service';

const DEFAULT_TIMEOUT_MS = 30_000;
const RETRY_PAUSES_MS = [100, 300, 1000];
const PASSING_STATUSES = [429, 502, 503, 504];
const PASSING_ERRORS = ['ECONNRESET', 'EPIPE', 'EAI_AGAIN'];

export interface ConnectionOptions {
  /** May have a base path, and credentials for Basic authentication. */
  url: string;
  token?: string;
  /** How long to wait for each answer. */
  timeoutMs?: number;
}

export interface Call {
  method: 'GET' | 'POST';
  path: string;
  body?: object;
  /** Sending it twice has the effect of sending it once. */
  repeatable: boolean;
  /** A key of every true answer, so that another server's 200 is never taken for one. */
  expects: string;
  /** What to do about a body that is past the limit. */
  ifTooLarge?: string;
}

/** JSON over HTTP to one server, with time-outs and retries. */
export class Connection {
  readonly #address: Address;
  readonly #timeoutMs: number;
  readonly #service: Service;

  constructor({ url, token, timeoutMs = DEFAULT_TIMEOUT_MS }: ConnectionOptions, service: Service = BROKER) {
    this.#service = service;
    this.#address = parseAddress(service.noun, url, token);
    this.#timeoutMs = timeoutMs;
  }

  get url(): string {
    return this.#address.url;
  }

  async send<T>(call: Call): Promise<T> {
    const outgoing = this.#prepare(call);
    let outcome = await exchange(outgoing);
    for (const [retries, ms] of RETRY_PAUSES_MS.entries()) {
      if (!deservesRetry(outcome, call.repeatable, retries)) break;
      await pause(ms);
      outcome = await exchange(outgoing);
    }
    if ('error' in outcome) throw unreachable(this.#service, this.url, outcome, call.repeatable);
    const body = jsonIn(outcome.text);
    if (outcome.status < 300 && isJsonObject(body) && call.expects in body) return body as T;
    throw refusal(this.#service, this.url, outcome.status, body);
  }

  #prepare({ method, path, body, ifTooLarge = '' }: Call): Outgoing {
    const { url, authorization } = this.#address;
    const text = body && stringifyJson(body as Json);
    if (text && Buffer.byteLength(text) > limits.requestBytes) {
      const problem = `The request is larger than the limit of ${limits.requestBytes >> 20} MiB.`;
      throw new ReadsetError('over-limit', `${problem} ${ifTooLarge}`.trim());
    }
    const headers = {
      accept: 'application/json',
      ...(text && { 'content-type': 'application/json' }),
      ...(authorization && { authorization }),
    };
    return { url: `${url}/${path}`, method, headers, body: text, timeoutMs: this.#timeoutMs };
  }
}

function deservesRetry(outcome: Reply | NoReply, repeatable: boolean, retries: number): boolean {
  if ('status' in outcome) return repeatable && PASSING_STATUSES.includes(outcome.status);
  const code = outcome.error.code ?? '';
  // A broker that is restarting gets a moment; one that is down must not hold a pipeline up.
  if (code === 'ECONNREFUSED') return retries < 2;
  return PASSING_ERRORS.includes(code) && (repeatable || !outcome.connected);
}
