import { isAlternatives } from '../matchers/alternatives';
import { isMatcher } from '../matchers/matcher';
import { contentOf, withContent } from './content-of';
import { isRecord } from './is-record';

/** The example for each run after the first: one for each alternative, with all else as in the first. */
export function variantsOf<T>(template: T): T[] {
  return variants(template) as T[];
}

function variants(template: unknown): unknown[] {
  if (typeof template !== 'object') return [];
  if (isAlternatives(template)) {
    return template.options.flatMap((option, index) =>
      index === 0 ? variants(option) : [option, ...variants(option)],
    );
  }
  if (isMatcher(template)) return variants(contentOf(template)).map((variant) => withContent(template, variant));
  if (Array.isArray(template)) {
    // `eachLike` repeats one item, whose alternatives need only one run each.
    return [...new Set(template)].flatMap((item) =>
      variants(item).map((variant) => template.map((other) => (other === item ? variant : other))),
    );
  }
  if (!isRecord(template)) return [];
  const found: unknown[] = [];
  for (const key of Object.keys(template)) {
    if (typeof template[key] !== 'object') continue;
    for (const variant of variants(template[key])) found.push({ ...template, [key]: variant });
  }
  return found;
}
