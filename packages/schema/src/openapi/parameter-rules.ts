import { type HttpRequest, type MatchingRule, namedEntry, type RuleList } from '@readset/contract';

const BY_TYPE: MatchingRule = { match: 'type' };

/** A request's matchers for one parameter. `segment` is a path parameter's, counted from the end of the path. */
export function parameterRules(
  { rules, path }: HttpRequest,
  location: string | undefined,
  name: string,
  segment: number | undefined,
): RuleList | undefined {
  if (location === 'query') return rules?.query?.[name] ?? rules?.query?.[`${name}[]`];
  if (location === 'header') return namedEntry(rules?.header, name);

  // These have one matcher for the whole path, or for all the cookies.
  const whole = location === 'path' ? rules?.path : namedEntry(rules?.header, 'cookie');
  const ownRule = (rule: MatchingRule): MatchingRule => {
    if (typeof rule.regex !== 'string') return rule.match === 'equality' ? rule : BY_TYPE;
    const patterns = rule.regex.replace(/^\^|\$$/g, '').split(/\\?\/(?![^[]*\])/);
    const regex = segment !== undefined && patterns.length === path.split('/').length && patterns.at(segment);
    return regex ? { match: 'regex', regex } : BY_TYPE;
  };
  return whole && { ...whole, matchers: whole.matchers.map(ownRule) };
}
