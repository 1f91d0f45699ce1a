import { ReadsetError } from '@readset/contract';
import { type AnyMatcher, isMatcher, MATCHER_TYPE, type Matcher, matcher } from './matcher';

export type AlternativeKind = 'optional' | 'nullable' | 'oneOf';

export interface Alternatives extends AnyMatcher {
  kind: AlternativeKind;
  /** The first is the one that the contract shows. */
  options: unknown[];
}

const ALTERNATIVES = 'readset:alternatives';

function alternatives<T>(kind: AlternativeKind, options: T[]): Matcher<T> {
  return matcher(ALTERNATIVES, options[0] as T, { kind, options });
}

export function isAlternatives(value: unknown): value is Alternatives {
  return isMatcher(value) && value[MATCHER_TYPE] === ALTERNATIVES;
}

/** The field may be absent. The test runs once more, without it. */
export function optional<T>(example: T): Matcher<T | undefined> {
  return alternatives('optional', [example, undefined]);
}

/** The field may be null. The test runs once more, with null. */
export function nullable<T>(example: T): Matcher<T | null> {
  return alternatives('nullable', [example, null]);
}

/** The field may be any of these. The test runs once with each. */
export function oneOf<const Options extends unknown[]>(...options: Options): Matcher<Options[number]> {
  if (options.length === 0) throw new ReadsetError('usage', 'oneOf() needs at least one example.');
  return alternatives('oneOf', options);
}
