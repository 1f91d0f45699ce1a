import { rulesOf, type TemplateRules } from './rules-of';

/** The rules of headers, query parameters or metadata, which Pact keeps by name and not by path. */
export function namedRulesOf(templates: Record<string, unknown> = {}): TemplateRules {
  const found: TemplateRules = { rules: {}, generators: {} };
  for (const [name, template] of Object.entries(templates)) {
    const { rules, generators } = rulesOf(template);
    const rule = rules.$ ?? rules['$[0]'];
    if (rule) found.rules[name] = rule;
    else if (Object.keys(rules).length > 0) found.rules[name] = { combine: 'AND', matchers: [{ match: 'type' }] };
    if (generators.$) found.generators[name] = generators.$;
  }
  return found;
}
