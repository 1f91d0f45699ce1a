import type { HttpRequest, HttpResponse, MessageInteraction, RuleList } from '../consumer-contract';
import type { Json, JsonObject } from '../json';
import { CONTENT_TYPE_KEY, metadataText, TOPIC_KEY } from '../pact/message-metadata';
import { compareBodies } from './compare-bodies';
import { compareHeaders } from './compare-headers';
import { type Comparing, compareJson } from './compare-json';
import type { Difference } from './difference';
import { RuleCursor } from './rule-cursor';
import { parseNamedPath } from './rule-path';

export type Message = Pick<MessageInteraction, 'body' | 'metadata' | 'rules' | 'generators'>;

function compareOne(part: Difference['part'], expected: Json, actual: Json, rules?: RuleList): Difference[] {
  if (!rules && expected === actual) return [];
  return compareJson(expected, actual, RuleCursor.at(rules && { $: rules }), { part });
}

function compareNamed(
  expected: JsonObject,
  actual: JsonObject,
  rules: Record<string, RuleList> | undefined,
  comparing: Comparing,
): Difference[] {
  const names = Object.keys(expected);
  if (names.length === 0 && Object.keys(actual).length === 0) return [];
  return compareJson(
    expected,
    actual,
    RuleCursor.at(rules, (key) => parseNamedPath(key, names)),
    comparing,
  );
}

/** Contracts have paths both with and without percent-encoding. An encoded slash is not a slash. */
function decodedPath(path: string): string {
  try {
    return decodeURIComponent(path.replace(/%2f/gi, '%252F'));
  } catch {
    return path;
  }
}

function comparePaths(expected: string, actual: string, rules: RuleList | undefined): Difference[] {
  if (compareOne('path', expected, actual, rules).length === 0) return [];
  return compareOne('path', decodedPath(expected), decodedPath(actual), rules);
}

export function matchRequest(expected: HttpRequest, actual: HttpRequest): Difference[] {
  const { rules } = expected;
  return [
    ...compareOne('method', expected.method.toUpperCase(), actual.method.toUpperCase()),
    ...comparePaths(expected.path, actual.path, rules?.path),
    ...compareNamed(expected.query ?? {}, actual.query ?? {}, rules?.query, { part: 'query', isClosed: true }),
    ...compareHeaders(expected.headers, actual.headers, rules?.header),
    ...compareBodies(expected.body, actual.body, RuleCursor.at(rules?.body), true),
  ];
}

export function matchResponse(expected: HttpResponse, actual: HttpResponse): Difference[] {
  const { rules } = expected;
  return [
    ...compareOne('status', expected.status, actual.status, rules?.status),
    ...compareHeaders(expected.headers, actual.headers, rules?.header),
    ...compareBodies(expected.body, actual.body, RuleCursor.at(rules?.body), false),
  ];
}

export function matchMessage(expected: Message, actual: Message): Difference[] {
  // The body shows its own type, and a function that makes a message need not say where it would be sent.
  const wanted = Object.entries(expected.metadata ?? {}).filter(
    ([key]) => !CONTENT_TYPE_KEY.test(key) && !TOPIC_KEY.test(key),
  );
  const [topic, sentTo] = [expected, actual].map(({ metadata }) => metadataText(metadata, TOPIC_KEY));
  const rules = expected.rules?.metadata;
  const topicRules = Object.entries(rules ?? {}).find(([key]) => TOPIC_KEY.test(key))?.[1];
  return [
    ...(topic && sentTo
      ? compareNamed({ topic }, { topic: sentTo }, topicRules && { topic: topicRules }, { part: 'metadata' })
      : []),
    ...compareNamed(Object.fromEntries(wanted), actual.metadata ?? {}, rules, { part: 'metadata' }),
    ...compareBodies(expected.body, actual.body, RuleCursor.at(expected.rules?.body), false),
  ];
}
