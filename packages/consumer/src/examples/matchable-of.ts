import type { JsonObject, Matchable, MatchingRules } from '@readset/contract';
import type { TemplateRules } from './rules-of';

/** Gathers the rules of each part of a request, a response or a message. */
export function matchableOf(parts: Partial<Record<keyof MatchingRules, TemplateRules>>): Matchable {
  const gather = (kind: keyof TemplateRules): object | undefined => {
    const entries = Object.entries(parts)
      .filter(([, part]) => Object.keys(part[kind]).length > 0)
      .map(([name, part]) => [name, name === 'path' || name === 'status' ? part[kind].$ : part[kind]]);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  return { rules: gather('rules') as MatchingRules, generators: gather('generators') as JsonObject };
}
