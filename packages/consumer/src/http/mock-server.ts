import type { IncomingMessage, ServerResponse } from 'node:http';
import {
  bodyFrom,
  describeDifference,
  type HttpRequest,
  limits,
  matchRequest,
  parseQuery,
  ReadsetError,
} from '@readset/contract';
import type { Settings } from '../contract-options';
import { Endpoint } from './endpoint';
import type { Reply } from './reply';

export interface Route {
  description: string;
  request: HttpRequest;
  reply: Reply;
}

const NO_BYTES = Buffer.alloc(0);

function requestOf({ method = '', url = '', headersDistinct, headers }: IncomingMessage, bytes: Buffer): HttpRequest {
  const [path = '', query] = url.split(/\?(.*)/s);
  const body = bodyFrom(bytes, headers['content-type']);
  return {
    method,
    path,
    query: query ? parseQuery(query) : {},
    headers: headersDistinct as HttpRequest['headers'],
    body,
  };
}

/** A real server for one run of one test. It answers the declared requests, and remembers any other. */
export class MockServer {
  private endpoint?: Endpoint;
  private readonly problems: string[] = [];
  /** The routes that a wrong request was probably meant for. */
  private readonly missed = new Set<Route>();

  constructor(
    private readonly routes: Route[],
    private readonly settings: Settings,
  ) {}

  async start(): Promise<Endpoint> {
    this.endpoint = await Endpoint.open(this.settings, (request, response) => this.receive(request, response));
    return this.endpoint;
  }

  /** Returns the error to fail the test with, if the requests were not the declared ones. */
  stop(): ReadsetError | undefined {
    this.endpoint?.release();
    for (const { reply } of this.routes) reply.finish();
    const absent = this.routes
      .filter((route) => route.reply.sent === 0 && !this.missed.has(route))
      .map(
        ({ description, request }) =>
          `${request.method} ${request.path} ("${description}") was declared, but never came.`,
      );
    const problems = [...this.problems, ...absent];
    return problems.length > 0 ? new ReadsetError('mismatch', problems.join('\n')) : undefined;
  }

  private receive(request: IncomingMessage, response: ServerResponse): void {
    const { headers } = request;
    if (!headers['content-length'] && !headers['transfer-encoding']) return this.respond(request, NO_BYTES, response);
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => (size += chunk.length) <= limits.requestBytes && chunks.push(chunk));
    request.on('end', () =>
      this.respond(request, size > limits.requestBytes ? undefined : Buffer.concat(chunks), response),
    );
  }

  private respond(request: IncomingMessage, body: Buffer | undefined, response: ServerResponse): void {
    try {
      if (!body) throw new Error(`its body is over the limit of ${limits.requestBytes >> 20} MiB`);
      this.answer(requestOf(request, body), request, response);
    } catch (error) {
      this.refuse(`${request.method} ${request.url} could not be answered: ${(error as Error).message}`, response);
    }
  }

  private answer(actual: HttpRequest, { headers, url }: IncomingMessage, response: ServerResponse): void {
    // The next test has another server on this port, to which a kept connection would not lead.
    if (this.settings.port) response.setHeader('connection', 'close');
    const allowsOrigin = headers.origin !== undefined && this.settings.cors !== false;
    response.setHeader('access-control-allow-origin', allowsOrigin ? (headers.origin ?? '') : '*');
    if (allowsOrigin)
      response
        .setHeader('access-control-allow-credentials', 'true')
        .setHeader('access-control-expose-headers', this.exposedHeaders());

    const compared = this.routes.map((route) => ({ route, differences: matchRequest(route.request, actual) }));
    const matching = compared.filter(({ differences }) => differences.length === 0).map(({ route }) => route);
    const route = matching.find(({ reply }) => reply.sent === 0) ?? matching.at(-1);
    if (route) return route.reply.send(response, this.endpoint?.url);

    if (actual.method === 'OPTIONS' && this.settings.cors !== false) {
      response.writeHead(204, {
        'access-control-allow-methods': headers['access-control-request-method'] ?? '*',
        'access-control-allow-headers': headers['access-control-request-headers'] ?? '*',
      });
      return void response.end();
    }
    const distance = ({ differences }: (typeof compared)[number]): number =>
      differences.reduce((sum, { part }) => sum + (part === 'path' || part === 'method' ? 100 : 1), 0);
    const nearest = compared.reduce((best, other) => (distance(other) < distance(best) ? other : best));
    this.missed.add(nearest.route);
    const lines = nearest.differences.map((difference) => `\n  ${describeDifference(difference)}`);
    this.refuse(
      `${actual.method} ${url} was not declared. It differs from "${nearest.route.description}" in:${lines.join('')}`,
      response,
    );
  }

  private exposedHeaders(): string {
    return ['*', ...this.routes.flatMap(({ reply }) => reply.headerNames)].join(', ');
  }

  private refuse(problem: string, response: ServerResponse): void {
    this.problems.push(problem);
    response.writeHead(500, { 'content-type': 'application/json' }).end(JSON.stringify({ error: problem }));
  }
}
