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
  const value = reify(parts.body);
  const contentType = statedType(parts);
  const family = contentType === undefined ? 'unstated' : parseMediaType(contentType).family;
  if (value === undefined || value === '') return undefined;
  if (types.isUint8Array(value)) {
    return { kind: 'binary', contentType: contentType ?? 'application/octet-stream', base64: jsonOf(value) as string };
  }
  if (family === 'form' && isRecord(value)) {
    const pairs = Object.entries(textsOf(value) ?? {}).flatMap(([name, texts]) =>
      texts.map((text): [string, string] => [name, text]),
    );
    return { kind: 'text', contentType, text: new URLSearchParams(pairs).toString() };
  }
  const isText = typeof value === 'string' && (family !== 'json' || typeof parts.body === 'string');
  if (isText) return { kind: 'text', contentType: contentType ?? 'text/plain', text: value };
  return { kind: 'json', contentType: contentType ?? 'application/json', value: jsonOf(value) };
}

function withExplicit(parts: PartRules, explicit: ExplicitRules = {}): PartRules {
  for (const [part, given] of Object.entries(explicit) as [keyof ExplicitRules, ExplicitRules['body']][]) {
    for (const { path = '$', rules: matchers } of [given ?? []].flat()) {
      const key = part === 'body' ? path : part === 'path' || part === 'status' ? '$' : path.replace(/^\$\./, '');
      ((parts[part] ??= {}).rules ??= {})[key] = { combine: 'AND', matchers: (matchers as AnyMatcher[]).map(ruleOf) };
    }
  }
  return parts;
}

function commonParts(parts: MessageParts, rules: PartRules, explicit?: ExplicitRules): Omit<HttpResponse, 'status'> {
  const body = bodyOf(parts);
  const headers = textsOf(parts.headers);
  const isTypeImplied = body && (body.kind !== 'text' || parts.contentType) && !namedEntry(headers, 'content-type');
  return {
    headers: isTypeImplied ? { ...headers, 'Content-Type': [body.contentType ?? ''] } : headers,
    body,
    ...matchableOf(
      withExplicit({ ...rules, header: namedRulesOf(parts.headers), body: rulesOf(parts.body) }, explicit),
    ),
  };
}

export function pactRequest(example: RequestExample, explicit?: ExplicitRules): HttpRequest {
  return {
    method: example.method.toUpperCase(),
    path: reify(example.path) as string,
    query: textsOf(example.query),
    ...commonParts(example, { path: rulesOf(example.path), query: namedRulesOf(example.query) }, explicit),
  };
}

export function pactResponse(example: ResponseExample, explicit?: ExplicitRules): HttpResponse {
  return {
    status: Number(reify(example.status)),
    ...commonParts(example, { status: rulesOf(example.status) }, explicit),
  };
}
