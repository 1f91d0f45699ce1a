import type { Body } from '../consumer-contract';
import { childPath } from '../field-path';
import type { Json } from '../json';
import { bodyBytes, jsonIn, isWrittenIn } from '../pact/body';
import { bodyFamily } from '../pact/body-family';
import { parseQuery } from '../pact/query-string';
import { textOf } from '../pact/text-of';
import { checkContentType } from './check-content-type';
import { compareJson } from './compare-json';
import { type Difference, expectedButGot, type Failure } from './difference';
import { multipartParts } from './multipart-parts';
import type { RuleCursor } from './rule-cursor';
import { ruleNamed } from './rules-in-force';

function whole(failure: Failure | undefined): Difference[] {
  return failure ? [{ part: 'body', path: '', ...failure }] : [];
}

function bodyText(body: Body): string {
  return body.kind === 'text' ? body.text : bodyBytes(body).toString();
}

function isEmpty(body: Body): boolean {
  return body.kind === 'json' ? body.value === null : body.kind === 'text' && body.text === '';
}

function compareParts(expected: Body, actual: Body, cursor: RuleCursor, isClosed: boolean): Difference[] {
  const found = multipartParts(actual);
  return [...multipartParts(expected)].flatMap(([name, part]) => {
    const differences = found.has(name)
      ? compareBodies(part, found.get(name), cursor.into(name), isClosed)
      : whole({ cause: 'missing', message: 'it is missing' });
    return differences.map((difference) => ({
      ...difference,
      path: [childPath('', name), difference.path].filter(Boolean).join('.'),
    }));
  });
}

function compareXml(expected: string, actual: string): Failure | undefined {
  const compact = (xml: string): string =>
    xml
      .trim()
      .replace(/^<\?xml[^>]*>\s*/, '')
      .replace(/>\s+</g, '><');
  if (compact(expected) === compact(actual)) return undefined;
  return { cause: 'undecided', message: "the XML differs from the example's text, and Readset does not compare XML" };
}

/** With no body expected, any will do. */
export function compareBodies(
  expected: Body | undefined,
  actual: Body | undefined,
  cursor: RuleCursor,
  isClosed: boolean,
): Difference[] {
  if (!expected || (isEmpty(expected) && (!actual || isEmpty(actual)))) return [];
  if (!actual) return whole({ cause: 'missing', message: 'it is empty' });

  const rootRules = cursor.list?.matchers ?? [];
  const byContentType = ruleNamed(rootRules, 'contentType');
  if (byContentType) {
    return whole(checkContentType(textOf(byContentType.value ?? ''), bodyBytes(actual), actual.contentType));
  }

  const isWrittenAs = isWrittenIn.bind(undefined, actual);
  const compare = (wanted: Json, found: Json): Difference[] =>
    compareJson(wanted, found, cursor, { part: 'body', isClosed, isWrittenAs });

  if (expected.kind === 'json') {
    const value = actual.kind === 'json' ? actual.value : jsonIn(bodyText(actual));
    return value === undefined
      ? whole(expectedButGot('JSON', bodyText(actual), 'type'))
      : compare(expected.value, value);
  }
  const family = bodyFamily(expected);
  if (family === 'multipart') return compareParts(expected, actual, cursor, isClosed);
  if (family === 'form') return compare(parseQuery(bodyText(expected)), parseQuery(bodyText(actual)));
  if (family === 'xml' && actual.kind !== 'json') return whole(compareXml(bodyText(expected), bodyText(actual)));
  if (expected.kind === 'text' || rootRules.some(({ match }) => match !== 'equality')) {
    return compare(bodyText(expected), bodyText(actual));
  }
  if (bodyBytes(expected).equals(bodyBytes(actual))) return [];
  const hasFieldRules = !cursor.list && cursor.hasRulesInside;
  return whole(
    hasFieldRules
      ? { cause: 'undecided', message: 'its matching rules name fields inside bytes that Readset has no schema for' }
      : { cause: 'value', message: "its bytes differ from the example's" },
  );
}
