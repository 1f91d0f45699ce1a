import { type Body, bodyBytes, bodyFrom, formatQuery, type HttpRequest, parseQuery } from '@readset/contract';
import { asJson } from './as-json';
import { headerValue } from './header-value';
import type { FilteredRequest, RequestFilter } from './replay-options';
import type { ReplaySettings } from './replay-settings';
import { withinTime } from './within-time';

/** These describe the consumer test's own connection. */
const TRANSPORT_HEADER = /^(host|connection|content-length|transfer-encoding|keep-alive|upgrade|expect)$/;

/** The contract's request, with the added headers, as `requestFilter` leaves it. */
export async function filteredRequest(declared: HttpRequest, settings: ReplaySettings): Promise<HttpRequest> {
  const { requestFilter, headers: added, timeoutMs } = settings;
  const own = Object.entries(lowerCased(declared.headers)).filter(([name]) => !TRANSPORT_HEADER.test(name));
  const request = { ...declared, headers: { ...Object.fromEntries(own), ...lowerCased(added) } };
  if (!requestFilter) return request;

  const search = formatQuery(request.query ?? {});
  const url = search ? `${request.path}?${search}` : request.path;
  const headers = Object.entries(request.headers).map(([name, values]) => [name, headerValue(name, values)]);
  const shown: FilteredRequest = {
    method: request.method,
    url,
    path: request.path,
    headers: Object.fromEntries(headers),
    body: contentOf(request.body),
  };
  await withinTime(timeoutMs, () => run(requestFilter, shown));

  const [, path = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(shown.url) ?? [];
  const target = shown.url === url ? { path: shown.path, query: request.query } : { path, query: parseQuery(query) };
  const sent = lowerCased(shown.headers);
  const contentType = sent['content-type']?.[0] ?? request.body?.contentType;
  return { method: shown.method, ...target, headers: sent, body: bodyOf(shown.body, request.body, contentType) };
}

/** One that takes `next` is Express middleware, as in Pact, and is done when it calls that. */
function run(filter: RequestFilter, request: FilteredRequest): Promise<void> {
  return new Promise((resolve, reject) => {
    const next = (error?: unknown): void => (error ? reject(error) : resolve());
    Promise.resolve(filter(request, undefined, next)).then(() => filter.length < 3 && resolve(), reject);
  });
}

function lowerCased(headers: Record<string, string | string[] | undefined> = {}): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(headers).flatMap(([name, value]) =>
      value === undefined ? [] : [[name.toLowerCase(), [value].flat()]],
    ),
  );
}

function contentOf(body: Body | undefined): unknown {
  if (body?.kind === 'json') return asJson(body.value);
  return body?.kind === 'text' ? body.text : body && bodyBytes(body);
}

function bodyOf(content: unknown, declared: Body | undefined, contentType: string | undefined): Body | undefined {
  if (content === undefined) return undefined;
  if (Buffer.isBuffer(content)) return bodyFrom(content, contentType);
  const isText = typeof content === 'string' && !(declared?.kind === 'json' && typeof declared.value === 'string');
  return isText ? { kind: 'text', contentType, text: content } : { kind: 'json', contentType, value: asJson(content) };
}
