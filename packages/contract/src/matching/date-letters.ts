const DAY_MS = 86_400_000;
export const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
export const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

/** What a run of one letter means in a pattern of Java's `DateTimeFormatter`. Times are written in UTC. */
export interface DateField {
  regex: string;
  write: (time: Date) => string;
}

type Letter = (count: number) => DateField;

/** `twoDigits` lists the valid values as they are written with a leading zero. */
function ranged(twoDigits: string, read: (time: Date) => number): Letter {
  return (count) => ({
    regex: count === 1 ? `${twoDigits}|${twoDigits.startsWith('0[1-9]') ? '[1-9]' : '\\d'}` : twoDigits,
    write: (time) => String(read(time)).padStart(Math.min(count, 2), '0'),
  });
}

function digits(most: number, read: (time: Date) => number): Letter {
  return (count) => ({
    regex: `\\d{${count},${Math.max(count, most)}}`,
    write: (time) => String(read(time)).padStart(count, '0'),
  });
}

function named(names: string[], read: (time: Date) => number): Letter {
  return (count) => {
    const shown = names.map((name) => name.slice(0, count === 4 ? undefined : count === 5 ? 1 : 3));
    return { regex: `(?i:${shown.join('|')})`, write: (time) => shown[read(time)] ?? '' };
  };
}

function constant(regex: string, text: string): DateField {
  return { regex, write: () => text };
}

function offset(count: number): DateField {
  // With one letter, Pact's libraries disagree on the minutes, so every spelling passes.
  if (count === 1) return constant('[+-]\\d\\d(?::?[0-5]\\d)?', '+00');
  const colon = count % 2 === 1 ? ':' : '';
  return constant(`[+-]\\d\\d${colon}[0-5]\\d${count > 3 ? `(?:${colon}[0-5]\\d)?` : ''}`, `+00${colon}00`);
}

const dayOfYear = (time: Date): number => Math.floor((time.getTime() - Date.UTC(time.getUTCFullYear(), 0, 0)) / DAY_MS);
const weekOfMonth = digits(1, (time) => Math.ceil(time.getUTCDate() / 7));
const year: Letter = (count) =>
  digits(count === 2 ? 2 : 4, (time) => time.getUTCFullYear() % (count === 2 ? 100 : Infinity))(count);
const month: Letter = (count) =>
  (count > 2 ? named(MONTHS, (time) => time.getUTCMonth()) : ranged('0[1-9]|1[0-2]', (time) => time.getUTCMonth() + 1))(
    count,
  );
const weekdayName = named(WEEKDAYS, (time) => time.getUTCDay());
const weekday: Letter = (count) => (count > 2 ? weekdayName : digits(1, (time) => time.getUTCDay() || 7))(count);
const quarter: Letter = (count) => {
  const read = (time: Date): number => Math.floor(time.getUTCMonth() / 3);
  if (count < 3) return ranged('0[1-4]', (time) => read(time) + 1)(count);
  return named(
    count === 3 ? ['Q1', 'Q2', 'Q3', 'Q4'] : ['1st', '2nd', '3rd', '4th'].map((nth) => `${nth} quarter`),
    read,
  )(count);
};
const zoneName: Letter = () => constant('[A-Za-z][\\w/+: -]*|[+-]\\d\\d:?\\d\\d', 'UTC');
const localOffset: Letter = () => constant('GMT(?:[+-]\\d\\d?(?::[0-5]\\d){0,2})?', 'GMT');
const zuluOffset: Letter = (count) => constant(`Z|${offset(count).regex}`, 'Z');

export const DATE_LETTERS: Record<string, Letter> = {
  G: () => constant('(?i:AD|BC|Anno Domini|Before Christ)', 'AD'),
  y: year,
  Y: year,
  u: year,
  Q: quarter,
  q: quarter,
  M: month,
  L: month,
  w: ranged('0[1-9]|[1-4]\\d|5[0-3]', (time) => Math.ceil(dayOfYear(time) / 7)),
  W: weekOfMonth,
  F: weekOfMonth,
  D: digits(3, dayOfYear),
  d: ranged('0[1-9]|[12]\\d|3[01]', (time) => time.getUTCDate()),
  E: weekdayName,
  e: weekday,
  c: weekday,
  a: named(['AM', 'PM'], (time) => Math.floor(time.getUTCHours() / 12)),
  H: ranged('[01]\\d|2[0-3]', (time) => time.getUTCHours()),
  k: ranged('0[1-9]|1\\d|2[0-4]', (time) => time.getUTCHours() || 24),
  K: ranged('0\\d|1[01]', (time) => time.getUTCHours() % 12),
  h: ranged('0[1-9]|1[0-2]', (time) => time.getUTCHours() % 12 || 12),
  m: ranged('[0-5]\\d', (time) => time.getUTCMinutes()),
  s: ranged('[0-5]\\d|60', (time) => time.getUTCSeconds()),
  S: (count) => ({
    regex: `\\d{1,${count}}`,
    write: (time) => String(time.getUTCMilliseconds()).padStart(3, '0').padEnd(count, '0').slice(0, count),
  }),
  A: digits(8, (time) => time.getTime() % DAY_MS),
  n: digits(9, (time) => time.getUTCMilliseconds() * 1e6),
  N: digits(14, (time) => (time.getTime() % DAY_MS) * 1e6),
  V: zoneName,
  v: zoneName,
  z: zoneName,
  O: localOffset,
  X: zuluOffset,
  x: offset,
  // Pact JVM's default patterns end in ZZ, to which its date library gives a colon.
  Z: (count) => {
    if (count < 4) return count === 2 ? constant('Z|[+-]\\d\\d:?[0-5]\\d', '+0000') : offset(2);
    return count === 4 ? localOffset(count) : zuluOffset(5);
  },
};
