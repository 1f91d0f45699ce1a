import {
  childPath,
  EACH_ITEM,
  isJsonObject,
  type Json,
  kindOf,
  type MatchingRules,
  type RecordedField,
} from '@readset/contract';

/** Another library's contract has no recording, so every field that its example lists counts as read. */
export function declaredFields(body: Json, rules: MatchingRules | undefined): RecordedField[] {
  const matchersAt = new Map<string, string[]>();
  for (const [jsonPath, { matchers }] of Object.entries(rules?.body ?? {})) {
    const path = jsonPath
      .replace(/\[(\d+|\*)\]/g, '[]')
      .replace(/\['([^']*)'\]/g, '.$1')
      .replace(/^\$\.?/, '');
    matchersAt.set(
      path,
      matchers.map(({ match }) => match),
    );
  }

  const fields = new Map<string, RecordedField>();
  function visit(value: Json, path: string, isLoose: boolean): void {
    const matchers = matchersAt.get(path) ?? [];
    const field = fields.get(path) ?? { path, read: '' };
    fields.set(path, field);
    if (value === null || matchers.includes('null')) field.nullable = true;
    if (value === null) return;
    (field.kinds ??= []).push(matchers.includes('integer') ? 'integer' : kindOf(value));
    const isMatchedLoosely = isLoose || matchers.length > 0;
    if (typeof value === 'string') (field.symbols ??= []).push(value);
    if (typeof value === 'string' && !isMatchedLoosely) field.exact = [value];
    if (Array.isArray(value)) for (const item of value) visit(item, childPath(path, EACH_ITEM), isMatchedLoosely);
    if (!isJsonObject(value)) return;
    for (const [key, inner] of Object.entries(value)) visit(inner, childPath(path, key), isMatchedLoosely);
  }
  visit(body, '', false);
  return [...fields.values()];
}
