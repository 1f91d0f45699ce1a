import { type Call, type Key, type Lookup, UNTOLD } from '../file-scan';
import type { Program, Ref } from './program';

/** An object, and a name that is taken from it. Without one, the name is known only at run time. */
export interface KeyedRead {
  from: Ref;
  name?: string;
}

/** How many helpers a key is followed through. */
const DEEPEST = 2;

/** What a lookup may take. Where a helper is given the key, each call has a key and an object of its own. */
export function keyedReads(
  file: string,
  lookup: Lookup,
  program: Program,
  counts: (file: string, call: Call, calleeFile: string) => boolean,
): KeyedRead[] {
  function readsOf(from: Ref, keyFile: string, key: Key, depth: number): KeyedRead[] {
    return key.flatMap((option): KeyedRead | KeyedRead[] => {
      if (typeof option === 'string') return { from, name: option };
      const parameter = program.parameterAt({ file: keyFile, id: option });
      if (!parameter || depth === DEEPEST) return { from };
      const holder = program.parameterAt(from);
      const calls = program.callsOf(parameter.of).filter((each) => counts(each.file, each.call, keyFile));
      if (calls.length === 0) return { from };
      return calls.flatMap(({ file: caller, call: { given, keys } }) => {
        const object = holder?.of === parameter.of ? given?.[holder.index] : undefined;
        if (object === null) return [];
        const passed = keys?.[parameter.index] ?? [given?.[parameter.index] ?? UNTOLD];
        return readsOf(object === undefined ? from : { file: caller, id: object }, caller, passed, depth + 1);
      });
    });
  }

  return readsOf({ file, id: lookup.of }, file, lookup.key, 0);
}
