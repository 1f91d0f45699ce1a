import { inspect, isDeepStrictEqual } from 'node:util';
import { childPath, EACH_ITEM } from '@readset/contract';
import { isRecord } from './is-record';

/** Where two plain values first differ, and what the second has there. */
export function firstChange(first: unknown, other: unknown, path = ''): { path: string; value: unknown } {
  if (Array.isArray(first) && Array.isArray(other) && first.length === other.length) {
    const index = first.findIndex((item, at) => !isDeepStrictEqual(item, other[at]));
    if (index >= 0) return firstChange(first[index], other[index], childPath(path, EACH_ITEM));
  } else if (isRecord(first) && isRecord(other)) {
    const [key, ...more] = Object.keys({ ...first, ...other }).filter(
      (name) => !isDeepStrictEqual(first[name], other[name]),
    );
    if (key !== undefined && more.length === 0) return firstChange(first[key], other[key], childPath(path, key));
  }
  return { path, value: other };
}

/** Completes "the run with …". */
export function describeChange(first: unknown, other: unknown): string {
  const { path, value } = firstChange(first, other);
  return `${path || 'the payload'} ${value === undefined ? 'absent' : `as ${inspect(value, { breakLength: Infinity })}`}`;
}
