import { LRUCache } from 'lru-cache';
import type { RE2JS } from 're2js';

/** ECMAScript's white space, which is more than RE2's. */
const SPACES = String.raw`\t-\r \xa0\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}`;
const OUTSIDE_CLASS = new Map([
  ['\\s', `[${SPACES}]`],
  ['\\S', `[^${SPACES}]`],
  ['.', String.raw`[^\n\r\x{2028}\x{2029}]`],
]);

const compiled = new LRUCache<string, { expression?: RE2JS }>({ max: 1000 });

/** An expression that matches in linear time. Undefined for one that can't, such as one with a lookahead. */
export function compilePattern(pattern: string): RE2JS | undefined {
  const entry = compiled.get(pattern) ?? compile(pattern);
  compiled.set(pattern, entry);
  return entry.expression;
}

function compile(pattern: string): { expression?: RE2JS } {
  const { RE2JS } = require('re2js') as typeof import('re2js');
  try {
    const source = RE2JS.translateRegExp(pattern).replace(/\\.|\[(?:\\.|[^\]\\])*\]?|\./gs, (token) =>
      token.startsWith('[')
        ? token.replace(/\\./gs, (escaped) => (escaped === '\\s' ? SPACES : escaped))
        : (OUTSIDE_CLASS.get(token) ?? token),
    );
    return { expression: RE2JS.compile(source) };
  } catch {
    return {};
  }
}
