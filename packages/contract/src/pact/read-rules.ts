import type { MatchingRule, MatchingRules, RuleList } from '../consumer-contract';
import { isJsonObject, type Json, type JsonObject } from '../json';
import { notAPact } from './not-a-pact';

type KeyedCategory = 'body' | 'header' | 'query' | 'metadata';

const CATEGORIES = new Map<string, keyof MatchingRules>([
  ['body', 'body'],
  ['content', 'body'],
  ['contents', 'body'],
  ['header', 'header'],
  ['headers', 'header'],
  ['query', 'query'],
  ['metadata', 'metadata'],
  ['path', 'path'],
  ['status', 'status'],
]);

/** Older libraries leave `match` out, and let the one other key name the rule. */
function readRule(rule: Json, where: string): MatchingRule {
  if (!isJsonObject(rule)) throw notAPact(where, 'a matching rule is not an object');
  if (typeof rule.match === 'string') return rule as MatchingRule;
  return { ...rule, match: ['regex', 'timestamp', 'date', 'time'].find((name) => name in rule) ?? 'type' };
}

export function readRuleList(list: Json, where: string): RuleList {
  if (!isJsonObject(list) || !Array.isArray(list.matchers)) {
    return { combine: 'AND', matchers: (Array.isArray(list) ? list : [list]).map((rule) => readRule(rule, where)) };
  }
  const combine = typeof list.combine === 'string' && list.combine.toUpperCase() === 'OR' ? 'OR' : 'AND';
  return { combine, matchers: list.matchers.map((rule) => readRule(rule, where)) };
}

/** Version 2 has one flat table, with keys such as `$.body.id`; later versions have a table for each category. */
export function readRules(stored: JsonObject | null | undefined, where: string): MatchingRules | undefined {
  const rules: MatchingRules = {};
  const keyed = new Map<KeyedCategory, [string, RuleList][]>();

  for (const [key, value] of Object.entries(stored ?? {})) {
    const [, flatName, rest = ''] = /^\$\.([a-z]+)(.*)$/s.exec(key) ?? [];
    const category = CATEGORIES.get(flatName ?? key);
    if (!category) throw notAPact(where, `"${key}" is not a category of matching rules`);
    if (value === null || (isJsonObject(value) && Object.keys(value).length === 0)) continue;
    if (!isJsonObject(value)) throw notAPact(where, `the matching rules of "${key}" are not an object`);
    if (category === 'path' || category === 'status') {
      rules[category] = readRuleList(value.$ ?? value[''] ?? value, where);
      continue;
    }
    const flatKey = category === 'body' ? `$${rest}` : rest.replace(/^\.(\$\.)?/, '');
    const entries = keyed.get(category) ?? [];
    for (const [name, list] of flatName ? [[flatKey, value] as const] : Object.entries(value)) {
      entries.push([name, readRuleList(list, where)]);
    }
    keyed.set(category, entries);
  }
  for (const [category, entries] of keyed) rules[category] = Object.fromEntries(entries);
  return Object.keys(rules).length > 0 ? rules : undefined;
}
