import { limits, ReadsetError } from '@readset/contract';
import { isMatcher, type Plain } from '../matchers/matcher';
import { contentOf } from './content-of';
import { isRecord } from './is-record';
import { mapFields } from './map-fields';

function plain(template: unknown, depth: number): unknown {
  if (typeof template !== 'object' || template === null) return template;
  if (depth > limits.depth) {
    throw new ReadsetError('over-limit', `An example contains itself, or is nested more than ${limits.depth} deep.`);
  }
  if (isMatcher(template)) return plain(contentOf(template), depth);
  if (Array.isArray(template))
    return template.map((item) => plain(item, depth + 1)).filter((item) => item !== undefined);
  if (!isRecord(template)) return template;
  return mapFields(template, (value) => plain(value, depth + 1));
}

/** A fresh copy of the value that an example stands for. */
export function reify<T>(template: T): Plain<T> {
  return plain(template, 0) as Plain<T>;
}
