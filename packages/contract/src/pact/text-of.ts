import type { Json } from '../json';
import { stringifyJson } from '../stringify-json';

/** A value as it would stand in a header, a path or a query. */
export function textOf(value: Json): string {
  return typeof value === 'string' ? value : stringifyJson(value);
}
