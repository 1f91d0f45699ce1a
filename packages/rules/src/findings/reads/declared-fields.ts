import {
  childPath,
  EACH_ITEM,
  EACH_VALUE,
  isJsonObject,
  type Json,
  kindOf,
  type MatchingRules,
  type RecordedField,
  RULE_NAMES,
  RuleCursor,
} from '@readset/contract';

/** Another library's contract has no recording, so every field that its example lists counts as read. */
export function declaredFields(body: Json, rules: MatchingRules | undefined): RecordedField[] {
  const fields = new Map<string, RecordedField>();
  function visit(value: Json, path: string, cursor: RuleCursor, isWithinLoose: boolean): void {
    const matchers = cursor.list?.matchers.map(({ match }) => RULE_NAMES.get(match)) ?? [];
    const field = fields.get(path) ?? { path, read: '' };
    fields.set(path, field);
    if (value === null || matchers.includes('null')) field.nullable = true;
    if (value === null) return;
    (field.kinds ??= []).push(matchers.includes('integer') ? 'integer' : kindOf(value));
    const isLoose = matchers.length > 0 ? matchers.some((name) => name !== 'equality') : isWithinLoose;
    if (typeof value === 'string') (field.symbols ??= []).push(value);
    if (typeof value === 'string' && !isLoose) field.exact = [value];

    const isMap = matchers.includes('values') || matchers.includes('eachValue');
    const eachStep = Array.isArray(value) ? EACH_ITEM : isMap ? EACH_VALUE : undefined;
    for (const [key, inner] of Array.isArray(value) || isJsonObject(value) ? Object.entries(value) : []) {
      visit(inner, childPath(path, eachStep ?? key), cursor.into(key), isLoose);
    }
  }
  visit(body, '', RuleCursor.at(rules?.body), false);
  return [...fields.values()];
}
