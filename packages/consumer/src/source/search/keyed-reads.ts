import { type Key, UNTOLD } from '../file-scan';
import type { Ref } from './ref';
import type { CallersOf } from './sources-in';

/** An object, and a name that is taken from it. Without one, the name is known only at run time. */
export interface KeyedRead {
  from: Ref;
  name?: string;
}

/** How many helpers a key is followed through. */
const DEEPEST = 2;

/**
 * What a lookup may take, where `values` are those of its key's file.
 * Where a helper is given the key, each call has a key and an object of its own.
 */
export function keyedReads(from: Ref, key: Key, values: Ref[], callersOf: CallersOf, depth = 0): KeyedRead[] {
  return key.flatMap((option): KeyedRead | KeyedRead[] => {
    if (typeof option === 'string') return { from, name: option };
    const source = values[option];
    const parameter = source?.parameter();
    if (!source || !parameter || depth === DEEPEST) return { from };
    const holder = from.parameter();
    const callers = callersOf(parameter.of, source.file);
    if (callers.length === 0) return { from };
    return callers.flatMap(({ call: { given, keys }, values: theirs }) => {
      const object = holder?.of === parameter.of ? given?.[holder.index] : undefined;
      if (object === null) return [];
      const passed = keys?.[parameter.index] ?? [given?.[parameter.index] ?? UNTOLD];
      return keyedReads(object === undefined ? from : (theirs[object] as Ref), passed, theirs, callersOf, depth + 1);
    });
  });
}
