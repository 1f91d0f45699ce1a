import type { Json } from '../json';
import { stringifyJson } from '../stringify-json';
import { clipped } from '../wording';

export interface Difference {
  part: 'method' | 'path' | 'query' | 'header' | 'status' | 'body' | 'metadata';
  /** In a body, such as `items[2].sku`; elsewhere a parameter's or a header's name. Empty for the whole part. */
  path: string;
  /** A clause, such as `expected a number but got "12"`. */
  message: string;
  /** `undecided`: it could be neither shown to match nor shown to differ. */
  cause: 'missing' | 'unexpected' | 'type' | 'value' | 'undecided';
  actual?: Json;
}

export type Failure = Pick<Difference, 'cause' | 'message'>;

const LONGEST_PREVIEW = 120;

export function preview(value: Json): string {
  return clipped(stringifyJson(value), LONGEST_PREVIEW);
}

export function expectedButGot(wanted: string, actual: Json, cause: Failure['cause'] = 'value'): Failure {
  return { cause, message: `expected ${wanted} but got ${preview(actual)}` };
}

/** One line, such as `body items[2].sku: expected a string but got 7`. */
export function describeDifference({ part, path, message }: Difference): string {
  return `${part}${path === '' ? '' : ` ${path}`}: ${message}`;
}
