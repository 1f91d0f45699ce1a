import { rulesOf, type TemplateRules } from './rules-of';

/** The rules of headers, query parameters or metadata, which Pact keeps by name and not by path. */
export function namedRulesOf(templates?: Record<string, unknown>): TemplateRules {
  const found: TemplateRules = {};
  if (!templates) return found;
  for (const [name, template] of Object.entries(templates)) {
    const { rules, generators } = rulesOf(template);
    const rule = rules?.$ ?? rules?.['$[0]'];
    if (rules) (found.rules ??= {})[name] = rule ?? { combine: 'AND', matchers: [{ match: 'type' }] };
    if (generators?.$) (found.generators ??= {})[name] = generators.$;
  }
  return found;
}
