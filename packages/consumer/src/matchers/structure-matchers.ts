import { ReadsetError } from '@readset/contract';
import { GENERATOR_TYPE, type Matcher, matcher } from './matcher';

function listLike<T>(item: T, count: number, bounds: { min?: number; max?: number }): Matcher<T[]> {
  const { min = 0, max = Infinity } = bounds;
  if (!Number.isInteger(count) || count < min || count > max) {
    throw new ReadsetError('usage', `A list of ${min} to ${max} items can't have an example with ${count}.`);
  }
  return matcher('type', Array<T>(count).fill(item), bounds);
}

/** Any value of the same type, all the way down. */
export function like<T>(example: T): Matcher<T> {
  return matcher('type', example);
}

/** Exactly this value, even inside `like`. */
export function equal<T>(example: T): Matcher<T> {
  return matcher('equality', example);
}

/** A list of at least `min` items, each like this one. */
export function eachLike<T>(item: T, min: number | { min: number } = 1): Matcher<T[]> {
  return atLeastLike(item, typeof min === 'number' ? min : min.min);
}

export function atLeastOneLike<T>(item: T, count = 1): Matcher<T[]> {
  return listLike(item, count, { min: 1 });
}

export function atLeastLike<T>(item: T, min: number, count?: number): Matcher<T[]> {
  return listLike(item, count || min, { min });
}

export function atMostLike<T>(item: T, max: number, count?: number): Matcher<T[]> {
  return listLike(item, count || 1, { max });
}

export function constrainedArrayLike<T>(item: T, min: number, max: number, count?: number): Matcher<T[]> {
  return listLike(item, count || min, { min, max });
}

/** A list that has an item to match each of these, in any order and among any others. */
export function arrayContaining<Items extends unknown[]>(...variants: Items): Matcher<Items[number][]> {
  return matcher('arrayContains', variants, { variants });
}

/** A map with any keys, whose values are like this one. */
export function eachKeyLike<T>(key: string, value: T): Matcher<Record<string, T>> {
  return matcher('values', { [key]: value });
}

export function eachKeyMatches<T>(
  example: Record<string, T>,
  rules: Matcher | Matcher[] = like('key'),
): Matcher<Record<string, T>> {
  return matcher('eachKey', example, { rules: [rules].flat() });
}

export function eachValueMatches<T>(
  example: Record<string, T>,
  rules: Matcher | Matcher[],
): Matcher<Record<string, T>> {
  return matcher('eachValue', example, { rules: [rules].flat() });
}

/** A value that the producer's state handler supplies, as in `/orders/${id}`. */
export function fromProviderState<T>(expression: string, example: T): Matcher<T> {
  return matcher('type', example, { [GENERATOR_TYPE]: 'ProviderState', expression });
}
