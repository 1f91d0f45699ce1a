import type { Agent, ClientRequest, IncomingMessage } from 'node:http';
import {
  bodyBytes,
  bodyFrom,
  contentTypeOf,
  formatQuery,
  type HttpRequest,
  type HttpResponse,
  type Json,
  limits,
  readLimited,
  ReadsetError,
} from '@readset/contract';
import { headerValue } from './header-value';
import { reasonOf } from './problem';
import type { ReplaySettings } from './replay-settings';
import { withinTime } from './within-time';

/** Only these go over a kept connection, since a producer may close one just as it is used, and they can be sent again. */
const REPEATABLE_METHOD = /^(GET|HEAD|OPTIONS)$/;
const UNSAFE_IN_PATH = /%(?![\da-f]{2})|[^\w%/?.~!$&'()*+,;=:@-]+/gi;

/** Only the path varies, so nothing in a contract can send a request to another host. */
function targetOf(base: URL, { path, query }: HttpRequest): string {
  const encoded = path.replace(UNSAFE_IN_PATH, encodeURIComponent).replace(/^\/?/, '/');
  const full = path === '' ? base.pathname : `${base.pathname.replace(/\/$/, '')}${encoded}`;
  const search = [base.search.slice(1), formatQuery(query ?? {})].filter(Boolean).join('&');
  return search === '' ? full : `${full}${full.includes('?') ? '&' : '?'}${search}`;
}

function decompressed(bytes: Buffer, encoding: string | undefined): Buffer {
  if (bytes.length === 0 || !encoding || !/^(br|(x-)?gzip|deflate)$/i.test(encoding)) return bytes;
  const { brotliDecompressSync, unzipSync } = require('node:zlib') as typeof import('node:zlib');
  const decompress = encoding.toLowerCase() === 'br' ? brotliDecompressSync : unzipSync;
  return decompress(bytes, { maxOutputLength: limits.requestBytes });
}

function receive(outgoing: ClientRequest): Promise<[IncomingMessage, Buffer]> {
  return new Promise((resolve, reject) => {
    outgoing.on('error', reject).on('response', (incoming) => {
      readLimited(incoming, limits.requestBytes).then((bytes) => resolve([incoming, bytes]), reject);
    });
  });
}

/** Requests to the running producer. One that may change its data is sent once, and no redirect is followed. */
export class ProducerConnection {
  private readonly agents = new Map<string, Agent>();
  private readonly reached = new Set<string>();
  private readonly failures = new Map<string, unknown>();

  constructor(private readonly settings: ReplaySettings) {}

  /** Where nothing listens, or TLS fails, a replay shows nothing about the producer, and must not be recorded as its failure. */
  requireReached(): void {
    for (const [origin, error] of this.failures) {
      if (this.reached.has(origin)) continue;
      throw new ReadsetError(
        'unreachable',
        `Nothing accepted a connection at ${origin} (${reasonOf(error)}). Start the producer, or correct the URL.`,
      );
    }
  }

  /** The names of the request's headers are in lower case. */
  async send(base: URL, request: HttpRequest): Promise<HttpResponse> {
    const http = require(base.protocol === 'https:' ? 'node:https' : 'node:http') as typeof import('node:http');
    const agent = this.agents.get(base.protocol) ?? new http.Agent({ keepAlive: true });
    this.agents.set(base.protocol, agent);

    // In a Pact file a null body means none.
    const body = request.body?.kind === 'json' && request.body.value === null ? undefined : request.body;
    const payload = body && bodyBytes(body);
    const headers = {
      ...(body && payload?.length && { 'content-type': contentTypeOf(body), 'content-length': payload.length }),
      ...Object.fromEntries(
        Object.entries(request.headers ?? {}).map(([name, values]) => [name, headerValue(name, values)]),
      ),
    };
    const outgoing = http.request(base, {
      agent: REPEATABLE_METHOD.test(request.method) && agent,
      method: request.method,
      path: targetOf(base, request),
      headers,
    });
    if (!this.reached.has(base.origin)) {
      const connected = base.protocol === 'https:' ? 'secureConnect' : 'connect';
      outgoing.once('socket', (socket) => socket.once(connected, () => this.reached.add(base.origin)));
    }
    let isAnswered = false;
    outgoing.once('response', () => (isAnswered = true));
    try {
      const received = receive(outgoing.end(payload));
      const [incoming, bytes] = await withinTime(this.settings.timeoutMs, () => received);
      return {
        status: incoming.statusCode ?? 0,
        headers: incoming.headersDistinct as Record<string, string[]>,
        body: bodyFrom(decompressed(bytes, incoming.headers['content-encoding']), incoming.headers['content-type']),
      };
    } catch (error) {
      outgoing.destroy();
      const wasClosed = ['ECONNRESET', 'EPIPE'].includes((error as NodeJS.ErrnoException).code ?? '');
      if (wasClosed && outgoing.reusedSocket && !isAnswered) return this.send(base, request);
      this.failures.set(base.origin, error);
      throw error;
    }
  }

  /** Rejects unless the answer is a success. */
  async post(url: URL, value: Json): Promise<HttpResponse> {
    const added = Object.entries(this.isProducer(url) ? this.settings.headers : {});
    const headers = Object.fromEntries(added.map(([name, text]) => [name, [text]]));
    const response = await this.send(url, { method: 'POST', path: '', headers, body: { kind: 'json', value } });
    if (response.status >= 300) throw new Error(`${url.origin}${url.pathname} answered with status ${response.status}`);
    return response;
  }

  close(): void {
    for (const agent of this.agents.values()) agent.destroy();
  }

  /** The added headers are often credentials, which a state server on another host must not see. */
  private isProducer({ hostname }: URL): boolean {
    return hostname === (this.settings.baseUrl ?? this.settings.messageUrl)?.hostname;
  }
}
