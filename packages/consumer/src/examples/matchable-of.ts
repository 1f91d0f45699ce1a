import type { JsonObject, Matchable, MatchingRules } from '@readset/contract';
import type { TemplateRules } from './rules-of';

/** Gathers the rules of each part of a request, a response or a message. */
export function matchableOf(parts: Partial<Record<keyof MatchingRules, TemplateRules>>): Matchable {
  const rules: Record<string, unknown> = {};
  const generators: Record<string, unknown> = {};
  for (const [name, part] of Object.entries(parts)) {
    const isSingle = name === 'path' || name === 'status';
    if (part.rules) rules[name] = isSingle ? part.rules.$ : part.rules;
    if (part.generators) generators[name] = isSingle ? part.generators.$ : part.generators;
  }
  return { rules: unlessEmpty(rules) as MatchingRules, generators: unlessEmpty(generators) as JsonObject };
}

function unlessEmpty(members: object): object | undefined {
  return Object.keys(members).length > 0 ? members : undefined;
}
