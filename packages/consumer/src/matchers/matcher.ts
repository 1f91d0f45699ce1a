export const MATCHER_TYPE = 'pact:matcher:type';
export const GENERATOR_TYPE = 'pact:generator:type';

/** A matcher in the form that Pact JS makes, so that either library's can stand in an example. */
export interface Matcher<T = unknown> {
  'pact:matcher:type': string;
  'pact:generator:type'?: string;
  value: T;
}

/** A matcher of any kind, with whatever settings that kind has. */
export interface AnyMatcher extends Matcher {
  [setting: string]: unknown;
}

type Leaf = string | number | boolean | bigint | null | undefined | Date | Uint8Array;

type Widened<T> = T extends string ? string : T extends number ? number : T extends boolean ? boolean : T;

/** The value that an example stands for, with its matchers unwrapped. */
export type Plain<T> = T extends Leaf
  ? T
  : T extends { 'pact:matcher:type': string; value?: infer Value }
    ? Plain<T extends { value: infer Given } ? Given : Widened<Exclude<Value, Record<string, Value> | undefined>>>
    : { -readonly [Key in keyof T]: Plain<T[Key]> };

/** An example of a `T`: any part may be a matcher, and any field may be left out. */
export type Template<T> =
  | { 'pact:matcher:type': string }
  | (T extends Leaf
      ? T
      : T extends readonly (infer Item)[]
        ? Template<Item>[]
        : { [Key in keyof T]?: Template<T[Key]> });

export function isMatcher(value: unknown): value is AnyMatcher {
  return typeof value === 'object' && value !== null && MATCHER_TYPE in value;
}

export function matcher<T>(type: string, value: T, settings?: Record<string, unknown>): Matcher<T> {
  return { [MATCHER_TYPE]: type, ...settings, value };
}
