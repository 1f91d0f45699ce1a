/** A key, an index as text, or `ANY` for a wildcard. */
export type RuleStep = string | typeof ANY;

export const ANY: unique symbol = Symbol('*');

const STEP = /\[(?:'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|([^[\]]*))\]|([^.[]+)/gs;

/** Reads the JSONPath of a matching rule or a generator, such as `$.items[*]['unit price']`. */
export function parseRulePath(path: string): RuleStep[] {
  return Array.from(path.replace(/^\$(?=[.[]|$)/, '').matchAll(STEP), ([, single, double, index, name]) => {
    const bare = index ?? name;
    if (bare !== undefined) return bare === '*' ? ANY : bare;
    return (single ?? double ?? '').replace(/\\(['"\\])/g, '$1');
  });
}

/** Outside a body a key is a plain name, which some libraries write as a path or give an index. */
export function parseNamedPath(key: string, names: readonly string[]): RuleStep[] {
  if (names.includes(key)) return [key];
  if (/^\$[.[]|^\['/.test(key)) return parseRulePath(key);
  const [, name = key, index = ''] = /^(.*)(\[(?:\d+|\*)\])$/s.exec(key) ?? [];
  return [name, ...parseRulePath(index)];
}
