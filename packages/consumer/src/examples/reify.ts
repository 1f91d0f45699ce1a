import { limits, ReadsetError } from '@readset/contract';
import { isMatcher, type Plain } from '../matchers/matcher';
import { contentOf } from './content-of';
import { isRecord } from './is-record';
import { mapFields } from './map-fields';

function plain(template: unknown, depth: number, leafOf?: (leaf: unknown) => unknown): unknown {
  if (typeof template !== 'object' || template === null) return leafOf ? leafOf(template) : template;
  if (depth > limits.depth) {
    throw new ReadsetError('over-limit', `An example contains itself, or is nested more than ${limits.depth} deep.`);
  }
  if (isMatcher(template)) return plain(contentOf(template), depth, leafOf);
  if (Array.isArray(template))
    return template.map((item) => plain(item, depth + 1, leafOf)).filter((item) => item !== undefined);
  if (!isRecord(template)) return leafOf ? leafOf(template) : template;
  return mapFields(template, (value) => plain(value, depth + 1, leafOf));
}

/** A fresh copy of the value that an example stands for. */
export function reify<T>(template: T): Plain<T> {
  return plain(template, 0) as Plain<T>;
}

/** The same, with each value that has no parts mapped. */
export function reifyAs(template: unknown, leafOf: (leaf: unknown) => unknown): unknown {
  return plain(template, 0, leafOf);
}
