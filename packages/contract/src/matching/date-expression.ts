import { MONTHS, WEEKDAYS } from './date-letters';

const SECOND_MS = 1000;
const UNIT_MS = new Map([
  ['millisecond', 1],
  ['second', SECOND_MS],
  ['minute', 60 * SECOND_MS],
  ['hour', 3600 * SECOND_MS],
  ['day', 24 * 3600 * SECOND_MS],
  ['week', 7 * 24 * 3600 * SECOND_MS],
  ['fortnight', 14 * 24 * 3600 * SECOND_MS],
]);

const TERM =
  /(?<sign>[+-]) ?(?<amount>\d+) ?(?<unit>[a-z]+?)s?\b|(?<way>next|last) (?<target>[a-z]+)|(?<hour>\d+) o'clock(?: (?<half>am|pm))?|(?<word>[a-z]+)/g;

function shift(time: Date, amount: number, unit: string): void {
  if (unit === 'month' || unit === 'year') {
    const day = time.getUTCDate();
    time.setUTCMonth(time.getUTCMonth() + amount * (unit === 'year' ? 12 : 1));
    // A month that is too short ends at its last day.
    if (time.getUTCDate() !== day) time.setUTCDate(0);
  } else {
    time.setTime(time.getTime() + amount * (UNIT_MS.get(unit) ?? Number.NaN));
  }
}

function stepTo(time: Date, way: 1 | -1, target: string): void {
  const indexIn = (names: string[]): number =>
    names.findIndex((name) => [name, name.slice(0, 3)].some((spelling) => spelling.toLowerCase() === target));
  const stepsTo = (wanted: number, now: number, cycle: number): number =>
    (way * (wanted - now) + cycle) % cycle || cycle;
  const [weekday, month] = [indexIn(WEEKDAYS), indexIn(MONTHS)];
  if (weekday >= 0) shift(time, way * stepsTo(weekday, time.getUTCDay(), 7), 'day');
  else if (month >= 0) time.setUTCMonth(time.getUTCMonth() + way * stepsTo(month, time.getUTCMonth(), 12), 1);
  else shift(time, way, target);
}

/** Evaluates a generator's expression, such as `tomorrow + 2 weeks @ noon`. The date is invalid where it has none. */
export function evaluateDateExpression(expression: string, now: Date): Date {
  const time = new Date(now);
  for (const { groups = {} } of expression.toLowerCase().replace(/\s+/g, ' ').matchAll(TERM)) {
    const { sign, amount, unit, way, target, hour, half, word } = groups;
    if (unit) shift(time, Number(`${sign}${amount}`), unit);
    else if (target) stepTo(time, way === 'next' ? 1 : -1, target);
    else if (hour) time.setUTCHours((Number(hour) % 12) + (half === 'pm' ? 12 : 0), 0, 0, 0);
    else if (word === 'noon' || word === 'midnight') time.setUTCHours(word === 'noon' ? 12 : 0, 0, 0, 0);
    else if (word === 'tomorrow' || word === 'yesterday') shift(time, word === 'tomorrow' ? 1 : -1, 'day');
    else if (word !== 'now' && word !== 'today') time.setTime(Number.NaN);
  }
  return time;
}
