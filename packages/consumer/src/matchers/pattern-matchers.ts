import { ReadsetError } from '@readset/contract';
import { GENERATOR_TYPE, type Matcher, matcher } from './matcher';

type PatternMatcher = Matcher<string> & { regex: string };
type UrlPart = string | RegExp | Matcher<string>;

const DAY = String.raw`\d{4}-[01]\d-[0-3]\d`;
const CLOCK = String.raw`[0-2]\d:[0-5]\d:[0-6]\d`;
const ZONE = String.raw`(Z|[+-][0-2]\d(:?[0-5]\d)?)`;
const UUID = '[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}';

export function regex(pattern: string | RegExp, example: string): PatternMatcher {
  return { ...matcher('regex', example), regex: typeof pattern === 'string' ? pattern : pattern.source };
}

function shaped(pattern: string, standard: string): (example?: string) => PatternMatcher {
  return (example = standard) => {
    const whole = `^${pattern}$`;
    if (new RegExp(whole).test(example)) return regex(whole, example);
    throw new ReadsetError('usage', `The example "${example}" doesn't fit its matcher. Give one like "${standard}".`);
  };
}

export const email = shaped(String.raw`[^@\s]+@[^@\s]+\.[^@\s]+`, 'hello@pact.io');
export const hexadecimal = shaped('[0-9a-fA-F]+', '3F');
export const ipv4Address = shaped(String.raw`\d{1,3}(\.\d{1,3}){3}`, '127.0.0.13');
export const ipv6Address = shaped('([0-9a-fA-F]{0,4}:){2,7}[0-9a-fA-F.]*', '::ffff:192.0.2.128');
export const iso8601Date = shaped(DAY, '2013-02-01');
export const iso8601DateTime = shaped(`${DAY}T${CLOCK}${ZONE}`, '2015-08-06T16:53:10+01:00');
export const iso8601DateTimeWithMillis = shaped(`${DAY}T${CLOCK}\\.\\d+${ZONE}`, '2015-08-06T16:53:10.123+01:00');
export const iso8601Time = shaped(`T\\d\\d:\\d\\d(:\\d\\d)?(\\.\\d+)?${ZONE}?`, 'T22:44:30.652Z');
export const rfc1123Timestamp = shaped(
  `[A-Z][a-z]{2}, \\d\\d [A-Z][a-z]{2} \\d{4} ${CLOCK} (GMT|[+-]\\d{4})`,
  'Mon, 31 Oct 2016 15:21:41 -0400',
);

export function uuid(example?: string): PatternMatcher {
  const fixed = shaped(UUID, 'e2490de5-5bd3-43d5-b7c4-526e33f71304')(example);
  return example === undefined ? { ...fixed, [GENERATOR_TYPE]: 'Uuid' } : fixed;
}

function urlPart(part: UrlPart): { pattern: string; example: string } {
  if (typeof part === 'string') return { pattern: part, example: part };
  if ('value' in part) return { pattern: (part as PatternMatcher).regex ?? part.value, example: part.value };
  throw new ReadsetError('usage', `A contract needs the same example on every run. Write regex(${part}, 'example').`);
}

/** A URL that ends in these path segments. With no base, the example points at the mock server. */
export function url2(base: string | null, parts: UrlPart[]): PatternMatcher & { example?: string } {
  const segments = parts.map(urlPart);
  const example = [base ?? 'http://localhost:8080', ...segments.map((segment) => segment.example)].join('/');
  const fixed = regex(`.*(${segments.map((segment) => `\\/${segment.pattern}`).join('')})$`, example);
  return base === null ? { ...fixed, [GENERATOR_TYPE]: 'MockServerURL', example } : fixed;
}

export function url(parts: UrlPart[]): PatternMatcher {
  return url2(null, parts);
}
