import { DATE_LETTERS, type DateField, MONTHS } from './date-letters';
import { firstGroup, testRegex } from './test-regex';

export interface DatePattern {
  /** Undefined where the pattern is malformed. */
  test: (text: string) => boolean | undefined;
  write: (time: Date) => string;
}

export type DateKind = 'date' | 'time' | 'datetime';

const ISO_PATTERNS: Record<DateKind, string> = {
  date: 'yyyy-MM-dd',
  time: 'HH:mm[:ss[.SSSSSSSSS]][X]',
  datetime: "yyyy-MM-dd'T'HH:mm[:ss[.SSSSSSSSS]][X]",
};

type Piece = DateField & { letter?: string };

const LEAP_YEAR = '2000';

function isDayOfItsMonth(pieces: Piece[], text: string): boolean {
  const field = (letters: string): string | undefined => {
    const wanted = pieces.find(({ letter }) => letter && letters.includes(letter));
    return (
      wanted &&
      firstGroup(`^${pieces.map((piece) => (piece === wanted ? `(${piece.regex})` : piece.regex)).join('')}$`, text)
    );
  };
  const day = /29|3[01]/.test(text) ? Number(field('d')) : Number.NaN;
  const month = day > 28 ? field('ML')?.toLowerCase() : undefined;
  if (month === undefined) return true;
  const number = Number(month) || MONTHS.findIndex((name) => name.toLowerCase().startsWith(month)) + 1;
  return day <= new Date(Date.UTC(Number(field('yuY') ?? LEAP_YEAR), number, 0)).getUTCDate();
}

/** Reads a Java date pattern, by default ISO 8601's. Undefined where it has a letter that Java lacks. */
export function datePattern(kind: DateKind, pattern: string = ISO_PATTERNS[kind]): DatePattern | undefined {
  const pieces: Piece[] = [];
  for (const [token, letter, quoted] of pattern.matchAll(/([A-Za-z])\1*|'((?:[^']|'')*)'|[^]/gu)) {
    if (letter) {
      const field = DATE_LETTERS[letter]?.(token.length);
      if (!field) return undefined;
      pieces.push({ ...field, letter, regex: `(?:${field.regex})` });
    } else if (token === '[' || token === ']') {
      pieces.push({ regex: token === '[' ? '(?:' : ')?', write: () => '' });
    } else {
      const literal = quoted === '' ? "'" : (quoted?.replaceAll("''", "'") ?? token);
      pieces.push({ regex: literal.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), write: () => literal });
    }
  }
  return {
    test: (text) => testRegex(pieces.map(({ regex }) => regex).join(''), text) && isDayOfItsMonth(pieces, text),
    write: (time) => pieces.map((piece) => piece.write(time)).join(''),
  };
}
