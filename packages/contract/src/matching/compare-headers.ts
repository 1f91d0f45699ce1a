import type { RuleList } from '../consumer-contract';
import { parseMediaType } from '../pact/media-type';
import { namedEntry } from '../pact/named-entry';
import { compareJson } from './compare-json';
import { type Difference, expectedButGot, preview } from './difference';
import { RuleCursor } from './rule-cursor';
import { parseNamedPath } from './rule-path';

type Headers = Record<string, string[]>;

const MEDIA_TYPE_HEADER = /^(content-type|accept)$/i;

function itemsOf(value: string): string[] {
  return value.split(',').map((item) => item.trim());
}

/** The actual type may have more parameters. A multipart boundary is new in every request. */
function isSameMediaType(expected: string, actual: string): boolean {
  const [wanted, found] = [parseMediaType(expected), parseMediaType(actual)];
  return (
    wanted.essence === found.essence &&
    [...wanted.parameters].every(
      ([name, value]) => name === 'boundary' || value.toLowerCase() === found.parameters.get(name)?.toLowerCase(),
    )
  );
}

function compareHeader(name: string, expected: string, actual: string, cursor: RuleCursor): Difference[] {
  const [wanted, found] = [itemsOf(expected), itemsOf(actual)];
  if (cursor.list || cursor.hasRulesInside) {
    // A rule may be meant for the whole value, as a date's is, or for each of its comma-separated items.
    const asWhole = compareJson([expected], [actual], cursor, { part: 'header' });
    const fits = asWhole.length === 0 || compareJson(wanted, found, cursor, { part: 'header' }).length === 0;
    return fits ? [] : asWhole.map((difference) => ({ ...difference, path: name }));
  }
  const isSame = MEDIA_TYPE_HEADER.test(name) && expected.includes('/') ? isSameMediaType : Object.is;
  if (wanted.length === found.length && wanted.every((item, index) => isSame(item, found[index] ?? ''))) return [];
  return [{ part: 'header', path: name, ...expectedButGot(preview(expected), actual), actual }];
}

export function compareHeaders(
  expected: Headers | undefined,
  actual: Headers | undefined,
  rules: Record<string, RuleList> | undefined,
): Difference[] {
  if (!expected) return [];
  const cursor = RuleCursor.at(rules, (key) => parseNamedPath(key.toLowerCase(), []));
  return Object.entries(expected).flatMap(([name, values]): Difference[] => {
    const found = namedEntry(actual, name);
    if (!found) return [{ part: 'header', path: name, cause: 'missing', message: 'it is missing' }];
    return compareHeader(name, values.join(', '), found.join(', '), cursor.into(name.toLowerCase()));
  });
}
