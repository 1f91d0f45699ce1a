import { types } from 'node:util';
import { isRecord } from '../examples/is-record';
import { patch } from './patch';
import { type Watcher, watcherOf } from './watcher';

function unwatched(given: unknown, seen: Map<unknown, unknown>, found: Watcher[]): unknown {
  if (seen.has(given)) return seen.get(given);
  const watcher = watcherOf(given);
  if (watcher) found.push(watcher);
  const value = watcher?.target ?? given;
  const inner = (part: unknown): unknown => unwatched(part, seen, found);
  const begin = <Copy>(copy: Copy): Copy => {
    seen.set(given, copy);
    return copy;
  };
  if (types.isMap(value))
    return [...value].reduce((map, [key, item]) => map.set(inner(key), inner(item)), begin(new Map()));
  if (types.isSet(value)) return [...value].reduce((set: Set<unknown>, item) => set.add(inner(item)), begin(new Set()));
  if (!Array.isArray(value) && !isRecord(value)) return value;
  const copy = begin(Array.isArray(value) ? [] : Object.create(null));
  for (const [key, field] of Object.entries(value)) copy[key] = inner(field);
  return copy;
}

/** `structuredClone` refuses a proxy, so it is given the data behind any that it meets. */
export function patchStructuredClone(): () => void {
  if (typeof globalThis.structuredClone !== 'function') return () => {};
  return patch(globalThis, 'structuredClone', (original) => {
    return function structuredClone<T>(value: T, options?: Parameters<typeof original>[1]): T {
      try {
        return original(value, options);
      } catch (error) {
        const found: Watcher[] = [];
        const plain = unwatched(value, new Map(), found) as T;
        if (found.length === 0) throw error;
        for (const { log, node } of found) if (!node.whole) log.copied(structuredClone, node);
        return original(plain, options);
      }
    };
  });
}
