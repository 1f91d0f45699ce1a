import { ReadsetError } from './readset-error';

const YEAR_FIRST =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[t\s]+(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?)?\s*(?:z|utc|gmt)?\s*([+-]\d\d(?::?\d\d)?)?$/i;
const MONTH_NAME = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b/i;
const ZONE = /\b(utc?|gmt|[ecmp][sd]t)\b|\d\s*z$|:\d\d\s*[+-]\d\d:?\d\d\b/i;

/** Takes ISO 8601, dates with a month's name, and Unix seconds or milliseconds. A time with no zone is UTC. */
export function parseTime(text: string): Date {
  const typed = text.trim();
  const time = new Date(millisecondsOf(typed));
  if (!Number.isNaN(time.getTime())) return time;
  const why = /^\d\d?[-/.]\d\d?[-/.]\d+/.test(typed) ? 'could be day first or month first' : 'is not a time';
  throw new ReadsetError('bad-input', `"${text}" ${why}. Write it like 2027-01-09 or 2027-01-09T10:00:00Z.`);
}

function millisecondsOf(typed: string): number {
  if (/^@?\d{10}$/.test(typed)) return Number(typed.replace('@', '')) * 1000;
  if (/^\d{13}$/.test(typed)) return Number(typed);
  const parts = YEAR_FIRST.exec(typed);
  if (parts) {
    const [, year, month, day, hour, minute, second, fraction = '0', offset = '+00'] = parts;
    const two = (digits = '0'): string => digits.padStart(2, '0');
    const date = `${year}-${two(month)}-${two(day)}`;
    // Date.parse rolls 30 February over into March.
    if (new Date(date).getUTCDate() !== Number(day)) return Number.NaN;
    const zone = `${offset.slice(0, 3)}:${offset.length > 3 ? offset.slice(-2) : '00'}`;
    return Date.parse(`${date}T${two(hour)}:${two(minute)}:${two(second)}.${fraction}${zone}`);
  }
  if (!MONTH_NAME.test(typed) || !/\b\d{4}\b/.test(typed)) return Number.NaN;
  return Date.parse(ZONE.test(typed) ? typed : `${typed} UTC`);
}
