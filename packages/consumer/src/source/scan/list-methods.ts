import { keyOf, type Syntax } from './syntax';

const VISITS_ITEMS = /^(map|flatMap|forEach|filter|find(Last)?(Index)?|some|every)$/;

export const RETURNS_ITEMS = /^(filter|slice|sort|toSorted|reverse|toReversed|concat)$/;
export const RETURNS_AN_ITEM = /^(find|findLast|at|pop|shift)$/;

export function methodOf(call?: Syntax): string {
  return (call?.callee?.object && keyOf(call.callee)) ?? '';
}

/** Which parameters of a list method's callback are the list's items. */
export function itemParameters(callback: Syntax): number[] {
  const method = callback.parent?.arguments?.[0] === callback ? methodOf(callback.parent) : '';
  if (VISITS_ITEMS.test(method)) return [0];
  if (method === 'sort' || method === 'toSorted') return [0, 1];
  return method === 'reduce' || method === 'reduceRight' ? [1] : [];
}
