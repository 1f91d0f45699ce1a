import { types } from 'node:util';
import {
  type Body,
  type HttpRequest,
  type HttpResponse,
  jsonIn,
  type MatchingRules,
  namedEntry,
  parseMediaType,
} from '@readset/contract';
import { isRecord } from '../examples/is-record';
import { jsonOf } from '../examples/json-of';
import { matchableOf } from '../examples/matchable-of';
import { namedRulesOf } from '../examples/named-rules-of';
import { reify } from '../examples/reify';
import { ruleOf, rulesOf, type TemplateRules } from '../examples/rules-of';
import type { AnyMatcher } from '../matchers/matcher';
import type { ExplicitRules, MessageParts, RequestExample, ResponseExample } from './http-declaration';

type PartRules = Partial<Record<keyof MatchingRules, TemplateRules>>;

function textsOf(templates?: Record<string, unknown>): Record<string, string[]> | undefined {
  if (!templates) return undefined;
  const entries = Object.entries(reify(templates)).map(([name, value]) => [name, [value].flat().map(String)]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function statedType({ contentType, headers }: MessageParts): string | undefined {
  return contentType ?? namedEntry(textsOf(headers), 'content-type')?.[0];
}

/** A body that is given as JSON text stands for that JSON, as in Pact. */
export function withParsedBody<Parts extends MessageParts>(parts: Parts): Parts {
  if (typeof parts.body !== 'string') return parts;
  const { family } = parseMediaType(statedType(parts));
  const parsed = family === 'json' || family === 'unstated' ? jsonIn(parts.body) : undefined;
  return parsed === undefined ? parts : { ...parts, body: parsed };
}

function bodyOf(parts: MessageParts): Body | undefined {
  if (parts.body == null) return undefined;
  const value = jsonOf(parts.body);
  const contentType = statedType(parts);
  const family = contentType === undefined ? 'unstated' : parseMediaType(contentType).family;
  if (value === '' || (value === null && reify(parts.body) === undefined)) return undefined;
  if (typeof value === 'string' && types.isUint8Array(reify(parts.body))) {
    return { kind: 'binary', contentType: contentType ?? 'application/octet-stream', base64: value };
  }
  if (family === 'form' && isRecord(value)) {
    const pairs = Object.entries(textsOf(value) ?? {}).flatMap(([name, texts]) =>
      texts.map((text): [string, string] => [name, text]),
    );
    return { kind: 'text', contentType, text: new URLSearchParams(pairs).toString() };
  }
  const isText = typeof value === 'string' && (family !== 'json' || typeof parts.body === 'string');
  if (isText) return { kind: 'text', contentType: contentType ?? 'text/plain', text: value };
  return { kind: 'json', contentType: contentType ?? 'application/json', value };
}

function withExplicit(parts: PartRules, explicit?: ExplicitRules): PartRules {
  if (!explicit) return parts;
  for (const [part, given] of Object.entries(explicit) as [keyof ExplicitRules, ExplicitRules['body']][]) {
    for (const { path = '$', rules: matchers } of [given ?? []].flat()) {
      const key = part === 'body' ? path : part === 'path' || part === 'status' ? '$' : path.replace(/^\$\./, '');
      ((parts[part] ??= {}).rules ??= {})[key] = { combine: 'AND', matchers: (matchers as AnyMatcher[]).map(ruleOf) };
    }
  }
  return parts;
}

function headersOf(parts: MessageParts, body: Body | undefined): HttpResponse['headers'] {
  const headers = textsOf(parts.headers);
  const isTypeImplied = body && (body.kind !== 'text' || parts.contentType) && !namedEntry(headers, 'content-type');
  return isTypeImplied ? { ...headers, 'Content-Type': [body.contentType ?? ''] } : headers;
}

export function pactRequest(example: RequestExample, explicit?: ExplicitRules): HttpRequest {
  const body = bodyOf(example);
  const parts: PartRules = {
    path: rulesOf(example.path),
    query: namedRulesOf(example.query),
    header: namedRulesOf(example.headers),
    body: rulesOf(example.body),
  };
  const { rules, generators } = matchableOf(withExplicit(parts, explicit));
  const [method, path] = [example.method.toUpperCase(), reify(example.path) as string];
  return { method, path, query: textsOf(example.query), headers: headersOf(example, body), body, rules, generators };
}

export function pactResponse(example: ResponseExample, explicit?: ExplicitRules): HttpResponse {
  const body = bodyOf(example);
  const parts = { status: rulesOf(example.status), header: namedRulesOf(example.headers), body: rulesOf(example.body) };
  const { rules, generators } = matchableOf(withExplicit(parts, explicit));
  return { status: Number(reify(example.status)), headers: headersOf(example, body), body, rules, generators };
}
