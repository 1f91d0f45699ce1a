import type { JsonObject, MatchingRule, RuleList } from '@readset/contract';
import { type Alternatives, isAlternatives } from '../matchers/alternatives';
import { type AnyMatcher, GENERATOR_TYPE, isMatcher, MATCHER_TYPE } from '../matchers/matcher';
import { contentOf } from './content-of';
import { isRecord } from './is-record';
import { jsonOf } from './json-of';
import { reify } from './reify';

/** Pact's matching rules and generators, by JSONPath, where there are any. */
export interface TemplateRules {
  rules?: Record<string, RuleList>;
  generators?: Record<string, JsonObject>;
}

const GENERATOR_SETTINGS: Record<string, string[]> = {
  ProviderState: ['expression'],
  MockServerURL: ['example', 'regex'],
  Regex: ['regex'],
};

/** Pact's `type` means the type of the value that is shown, so an alternative of another needs its own rule. */
const ANY_OF_KIND: Record<string, MatchingRule | undefined> = {
  number: { match: 'number' },
  boolean: { match: 'boolean' },
  string: { match: 'regex', regex: String.raw`[\s\S]*` },
};

function settingsOf(matcher: AnyMatcher, names: string[]): JsonObject {
  const settings: JsonObject = {};
  for (const name of names) if (matcher[name] != null) settings[name] = jsonOf(matcher[name]);
  return settings;
}

export function ruleOf(matcher: AnyMatcher): MatchingRule {
  const match = matcher[MATCHER_TYPE] === 'timestamp' ? 'datetime' : matcher[MATCHER_TYPE];
  const rule: MatchingRule = { match, ...settingsOf(matcher, ['min', 'max', 'regex', 'format', 'status']) };
  if (match === 'include' || match === 'contentType') rule.value = jsonOf(matcher.value);
  if (Array.isArray(matcher.rules)) Object.assign(rule, { rules: matcher.rules.map(ruleOf), value: '' });
  if (Array.isArray(matcher.variants)) {
    rule.variants = matcher.variants.map((variant, index) =>
      jsonOf({ index, rules: {}, generators: {}, ...rulesOf(variant) }),
    );
  }
  return rule;
}

function leavesOf(template: unknown): unknown[] {
  return isAlternatives(template) ? template.options.flatMap(leavesOf) : [template];
}

function hasChoice(template: unknown): boolean {
  return isAlternatives(template) && (template.kind === 'oneOf' || hasChoice(template.value));
}

/** Pact has no "one of these values", so bare values become one pattern. */
function anyOf(template: Alternatives, shown: unknown, loose: boolean): MatchingRule[] {
  const options = leavesOf(template);
  const bare = options.filter((option) => option !== undefined && typeof option !== 'object') as (string | number)[];
  const scalars = options
    .filter(isMatcher)
    .filter((option) => !isRecord(reify(option)) && !Array.isArray(reify(option)));
  const rules = scalars.map((option) => {
    const kind = typeof reify(option);
    return (option[MATCHER_TYPE] === 'type' && kind !== typeof shown && ANY_OF_KIND[kind]) || ruleOf(option);
  });
  if (bare.length > 1) {
    const texts = bare.map((value) => String(value).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    rules.push({ match: 'regex', regex: `^(${texts.join('|')})$` });
  } else if (bare.length === 1 || rules.length === 0) {
    rules.push({ match: loose && !hasChoice(template) ? 'type' : 'equality' });
  }
  return options.includes(null) ? [...rules, { match: 'null' }] : rules;
}

function keyPath(path: string, key: string): string {
  return /^[A-Za-z_]\w*$/.test(key) ? `${path}.${key}` : `${path}['${key.replace(/['\\]/g, '\\$&')}']`;
}

export function rulesOf(template: unknown): TemplateRules {
  const found: TemplateRules = {};
  if (typeof template !== 'object') return found;

  function visitContent(content: unknown, path: string, loose: boolean, uniform: boolean): void {
    if (isMatcher(content)) visit(content, path, loose);
    else if (Array.isArray(content)) {
      if (uniform) visit(content[0], `${path}[*]`, loose);
      else content.forEach((item, index) => visit(item, `${path}[${index}]`, loose));
    } else if (isRecord(content)) {
      for (const key of Object.keys(content))
        if (typeof content[key] === 'object') visit(content[key], uniform ? `${path}.*` : keyPath(path, key), loose);
    }
  }

  function visit(part: unknown, path: string, loose: boolean): void {
    if (isAlternatives(part)) {
      const shown = [part.value, part].flatMap(leavesOf).find((option) => option != null);
      const value = reify(shown);
      visit(shown, path, loose || hasChoice(part));
      // Pact's verifier wants an object or a list to pass every rule, so only the recording can say that it may be null.
      if (!isRecord(value) && !Array.isArray(value))
        (found.rules ??= {})[path] = { combine: 'OR', matchers: anyOf(part, value, loose) };
      else if (hasChoice(part)) {
        const { matchers } = ((found.rules ??= {})[path] ??= { combine: 'AND', matchers: [{ match: 'type' }] });
        for (const rule of matchers) delete rule.min;
      }
    } else if (isMatcher(part)) {
      const rule = ruleOf(part);
      ((found.rules ??= {})[path] ??= { combine: 'AND', matchers: [] }).matchers.push(rule);
      const type = part[GENERATOR_TYPE];
      if (type) (found.generators ??= {})[path] = { type, ...settingsOf(part, GENERATOR_SETTINGS[type] ?? ['format']) };
      if (rule.match === 'arrayContains') return;
      const uniform = 'min' in rule || 'max' in rule || rule.match === 'values' || rule.match === 'eachValue';
      visitContent(contentOf(part), path, rule.match !== 'equality', uniform);
    } else visitContent(part, path, loose, false);
  }

  visit(template, '$', false);
  return found;
}
