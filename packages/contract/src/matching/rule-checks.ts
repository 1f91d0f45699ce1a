import type { MatchingRule } from '../consumer-contract';
import { isJsonObject, type Json, kindOf } from '../json';
import type { NumberSpelling } from '../pact/body';
import { textOf } from '../pact/text-of';
import { checkContentType } from './check-content-type';
import { type DateKind, datePattern } from './date-pattern';
import { expectedButGot, type Failure, preview } from './difference';
import { KIND_NAMES } from './kind-names';
import { matchesRegexRule } from './matches-regex-rule';
import { RULE_NAMES, type RuleName } from './rule-names';
import { testRegex } from './test-regex';

export interface Compared {
  expected: Json;
  actual: Json;
  /** Whether the actual text has this number so spelt, at any place. */
  isWrittenAs?: (spelling: NumberSpelling, value: number) => boolean;
}

/** Looks at one level only: what lies inside a list or an object is the caller's to compare. */
type Check = (values: Compared, rule: MatchingRule) => Failure | undefined;

const SEMVER = String.raw`(0|[1-9]\d*)(\.(0|[1-9]\d*)){2}(-[\dA-Za-z-]+(\.[\dA-Za-z-]+)*)?(\+[\dA-Za-z-]+(\.[\dA-Za-z-]+)*)?`;

const STATUS_CLASSES = new Map<Json | undefined, [number, number]>([
  ['info', [100, 199]],
  ['information', [100, 199]],
  ['success', [200, 299]],
  ['redirect', [300, 399]],
  ['clientError', [400, 499]],
  ['serverError', [500, 599]],
  ['nonError', [100, 399]],
  ['error', [400, 599]],
]);

function kindName(value: Json): string {
  return KIND_NAMES[typeof value === 'bigint' ? 'number' : kindOf(value)];
}

function undecided(message: string): Failure {
  return { cause: 'undecided', message };
}

const sameKind: Check = ({ expected, actual }) =>
  kindName(expected) === kindName(actual) ? undefined : expectedButGot(kindName(expected), actual, 'type');

const equality: Check = (values, rule) => {
  const { expected, actual } = values;
  if (typeof expected === 'object') return sameKind(values, rule);
  if (kindName(expected) !== kindName(actual)) return expectedButGot(preview(expected), actual, 'type');
  return textOf(expected) === textOf(actual) ? undefined : expectedButGot(preview(expected), actual);
};

const sizedKind: Check = (values, rule) => {
  const { min, max } = rule;
  const failure = sameKind(values, rule);
  if (failure || !Array.isArray(values.actual)) return failure;
  const { length } = values.actual;
  const bound =
    (typeof min === 'number' && length < min && `at least ${min}`) ||
    (typeof max === 'number' && length > max && `at most ${max}`);
  return bound ? expectedButGot(`a list with a length of ${bound}`, length) : undefined;
};

function textual(wanted: string, actual: Json, test: (text: string) => boolean | undefined): Failure | undefined {
  if (typeof actual === 'object') return expectedButGot(wanted, actual, 'type');
  const matches = test(textOf(actual));
  if (matches === undefined) return undecided(`the pattern for ${wanted} is invalid, or takes too long to run`);
  return matches ? undefined : expectedButGot(wanted, actual);
}

/** Where the example is text, as in a header or a query, so may the value be. */
function scalar(wanted: string, asText: RegExp, test: (values: Compared) => boolean): Check {
  return (values) => {
    const { expected, actual } = values;
    const fits = typeof expected === 'string' && typeof actual === 'string' ? asText.test(actual) : test(values);
    return fits ? undefined : expectedButGot(wanted, actual, 'type');
  };
}

const wholeNumber = scalar(
  'an integer',
  /^-?\d+$/,
  ({ actual }) => typeof actual === 'bigint' || Number.isInteger(actual),
);

/** As in Pact, 12.0 is no integer: Go's and Rust's decoders refuse it for one. */
const integer: Check = (values, rule) => {
  const { actual, isWrittenAs } = values;
  const hasFraction = Number.isInteger(actual) && isWrittenAs?.('decimal', actual as number);
  if (!hasFraction || isWrittenAs?.('integer', actual as number)) return wholeNumber(values, rule);
  return { cause: 'type', message: `expected an integer but got ${preview(actual)}.0` };
};

function dated(kind: DateKind): Check {
  return ({ actual }, rule) => {
    const stated = rule.format ?? rule[rule.match] ?? rule.timestamp;
    const format = typeof stated === 'string' && stated !== '' ? stated : undefined;
    const pattern = datePattern(kind, format);
    return textual(`a ${kind} as ${format ?? 'ISO 8601'}`, actual, (text) => pattern?.test(text));
  };
}

const CHECKS: Record<RuleName, Check> = {
  equality,
  type: sizedKind,
  'ignore-order': sizedKind,
  values: sameKind,
  eachKey: sameKind,
  eachValue: sameKind,
  arrayContains: sameKind,
  null: ({ actual }) => (actual === null ? undefined : expectedButGot('null', actual, 'type')),
  boolean: scalar('a boolean', /^(true|false)$/, ({ actual }) => typeof actual === 'boolean'),
  number: scalar('a number', /^-?\d+(\.\d+)?([eE][+-]?\d+)?$/, ({ actual }) => kindName(actual) === 'a number'),
  integer,
  // JavaScript writes 0.0 as 0, and an example that is itself whole can't ask for more.
  decimal: scalar('a decimal number', /^-?\d+\.\d+$/, ({ expected, actual, isWrittenAs }) => {
    if (typeof actual !== 'number') return false;
    return (
      !Number.isInteger(actual) || actual === 0 || Number.isInteger(expected) || !!isWrittenAs?.('decimal', actual)
    );
  }),
  regex: ({ expected, actual }, { regex = '' }) =>
    textual(`text that matches /${textOf(regex)}/`, actual, (text) =>
      matchesRegexRule(textOf(regex), text, textOf(expected)),
    ),
  include: ({ actual }, { value = '' }) =>
    textual(`text that includes ${preview(value)}`, actual, (text) => text.includes(textOf(value))),
  semver: ({ actual }) => textual('a semantic version', actual, (text) => testRegex(SEMVER, text)),
  date: dated('date'),
  time: dated('time'),
  datetime: dated('datetime'),
  contentType: ({ actual }, { value = '' }) => checkContentType(textOf(value), Buffer.from(textOf(actual))),
  notEmpty: (values, rule) => {
    const { actual } = values;
    const items = isJsonObject(actual) ? Object.keys(actual) : actual;
    const isEmpty = items === null || items === '' || (Array.isArray(items) && items.length === 0);
    return isEmpty ? expectedButGot('a value that is not empty', actual) : sameKind(values, rule);
  },
  statusCode: ({ actual }, { status = 'success' }) => {
    if (Array.isArray(status)) {
      return status.includes(actual) ? undefined : expectedButGot(`one of ${preview(status)}`, actual);
    }
    const range = STATUS_CLASSES.get(status);
    if (!range) return undecided(`${preview(status)} is not a class of status codes`);
    const fits = typeof actual === 'number' && actual >= range[0] && actual <= range[1];
    return fits ? undefined : expectedButGot(range.join(' to '), actual);
  },
};

export function checkRule(values: Compared, rule: MatchingRule): Failure | undefined {
  const name = RULE_NAMES.get(rule.match);
  return name ? CHECKS[name](values, rule) : undecided(`the matching rule "${rule.match}" is not one of Pact's own`);
}
