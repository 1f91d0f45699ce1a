import { matchesPattern } from '../../matches-pattern';
import { allHold, type Truth } from '../evaluation';
import type { Selection } from './formula';

const listedNames = new WeakMap<string[], Set<string>>();

/** Whether a demand on several properties is about the one with this name. */
export function selects({ matching, listed, except }: Selection, name: string): Truth {
  const names = listedNames.get(listed) ?? new Set(listed);
  listedNames.set(listed, names);
  if (names.has(name)) return false;
  const isMatch = matching === undefined || matchesPattern(matching, name);
  return (
    isMatch &&
    allHold(except, (pattern) => {
      const isExcepted = matchesPattern(pattern, name);
      return isExcepted === undefined ? undefined : !isExcepted;
    })
  );
}
