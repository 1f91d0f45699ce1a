import { DATE_LETTERS } from './date-letters';

export interface DatePattern {
  regex: string;
  write(time: Date): string;
}

export type DateKind = 'date' | 'time' | 'datetime';

const ISO_PATTERNS: Record<DateKind, string> = {
  date: 'yyyy-MM-dd',
  time: 'HH:mm[:ss[.SSSSSSSSS]][X]',
  datetime: "yyyy-MM-dd'T'HH:mm[:ss[.SSSSSSSSS]][X]",
};

/** Reads a Java date pattern, by default ISO 8601's. Undefined where it has a letter that Java lacks. */
export function datePattern(kind: DateKind, pattern: string = ISO_PATTERNS[kind]): DatePattern | undefined {
  const pieces: DatePattern[] = [];
  for (const [token, letter, quoted] of pattern.matchAll(/([A-Za-z])\1*|'((?:[^']|'')*)'|[^]/gu)) {
    if (letter) {
      const field = DATE_LETTERS[letter]?.(token.length);
      if (!field) return undefined;
      pieces.push({ ...field, regex: `(?:${field.regex})` });
    } else if (token === '[' || token === ']') {
      pieces.push({ regex: token === '[' ? '(?:' : ')?', write: () => '' });
    } else {
      const literal = quoted === '' ? "'" : (quoted?.replaceAll("''", "'") ?? token);
      pieces.push({ regex: literal.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), write: () => literal });
    }
  }
  return {
    regex: pieces.map(({ regex }) => regex).join(''),
    write: (time) => pieces.map((piece) => piece.write(time)).join(''),
  };
}
