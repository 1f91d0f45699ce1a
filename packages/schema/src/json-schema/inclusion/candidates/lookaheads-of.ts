/** An escape, a class, the opening of a lookahead, or any other character. */
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?[=!]|./gs;

export interface Lookaheads {
  matched: string[];
  unmatched: string[];
}

/**
 * `^(?=a)(?!b)c` is matched by what matches `^a` and `^c` and not `^b`, and automata can run those. That is how most
 * lookaheads are used. Any other pattern is returned whole.
 */
export function lookaheadsOf(pattern: string): Lookaheads {
  const whole = { matched: [pattern], unmatched: [] };
  if (!/^\^\(\?[=!]/.test(pattern)) return whole;
  const found: Lookaheads = { matched: [], unmatched: [] };
  let start = 1;
  let depth = 0;
  for (const { 0: token, index } of pattern.matchAll(TOKEN)) {
    if (token === '|' && depth === 0) return whole;
    if (token.startsWith('(')) depth++;
    if (token !== ')' || --depth > 0) continue;
    const opening = pattern.slice(start, start + 3);
    if (opening !== '(?=' && opening !== '(?!') continue;
    found[opening === '(?=' ? 'matched' : 'unmatched'].push(`^(?:${pattern.slice(start + 3, index)})`);
    start = index + 1;
  }
  const rest = pattern.slice(start);
  // A quantifier would make the last lookahead optional.
  return /^[*+?{]/.test(rest) ? whole : { ...found, matched: [...found.matched, `^${rest}`] };
}
