import { ReadsetError } from './readset-error';
import { counted } from './wording';

const UNITS = [
  { name: 'week', ms: 604_800_000, spelling: /^(w|wks?|weeks?)$/ },
  { name: 'day', ms: 86_400_000, spelling: /^(d|days?)$/ },
  { name: 'hour', ms: 3_600_000, spelling: /^(h|hrs?|hours?)$/ },
  { name: 'minute', ms: 60_000, spelling: /^(m|mins?|minutes?)$/ },
  { name: 'second', ms: 1000, spelling: /^(s|secs?|seconds?)$/ },
  { name: 'millisecond', ms: 1, spelling: /^(ms|millis|milliseconds?)$/ },
] as const;

const LONGEST_MS = 36_500 * 86_400_000;

/** Milliseconds from `7d`, `7 days`, `1h30m` or ISO 8601's `P7D`. Months and years have no one length, and are refused. */
export function parseDuration(text: string): number {
  const refusal = (why: string): ReadsetError =>
    new ReadsetError('bad-input', `"${text}" is not a duration: ${why}. Write it like 7d, 12h, 5m or 30s.`);
  const typed = text.trim();
  if (typed === '0') return 0;
  if (/^\d+ ?M$/.test(typed) || /^p[^t]*m/i.test(typed)) throw refusal('M could be months or minutes');
  const bare = typed.toLowerCase().replace(/^p([\d.wd]*)t?/, '$1');
  if (/^[\d.]+$/.test(bare)) throw refusal('it has no unit');
  const parts = [...bare.matchAll(/(\d+(?:\.\d+)?)\s*([a-z]+)[\s,]*/gy)];
  if (parts.length === 0 || parts.map(([part]) => part).join('') !== bare)
    throw refusal('it needs a number and a unit');
  let total = 0;
  for (const [, amount, spelt = ''] of parts) {
    const unit = UNITS.find(({ spelling }) => spelling.test(spelt));
    if (!unit) throw refusal(`"${spelt}" is not one of w, d, h, m, s and ms`);
    total += Number(amount) * unit.ms;
  }
  if (total > LONGEST_MS) throw refusal('it is longer than the limit of 100 years');
  return Math.round(total);
}

/** In the largest unit, up to days, that holds it whole: `7 days`, `90 minutes`. */
export function formatDuration(ms: number): string {
  const unit = UNITS.slice(1).find((candidate) => ms % candidate.ms === 0) ?? UNITS[5];
  return counted(ms / unit.ms, unit.name);
}
