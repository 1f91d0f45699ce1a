import type { AnyMatcher } from '../matchers/matcher';

/** Pact's own `arrayContaining` has variants and no value. */
export function contentOf(matcher: AnyMatcher): unknown {
  return matcher.variants ?? matcher.value;
}

export function withContent(matcher: AnyMatcher, value: unknown): AnyMatcher {
  return matcher.variants ? { ...matcher, variants: value, value } : { ...matcher, value };
}
