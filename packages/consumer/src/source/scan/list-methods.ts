import { dottedName, isFunction, keyOf, type Syntax } from './syntax';

const VISITS_ITEMS = /^(map|flatMap|forEach|filter|find(Last)?(Index)?|some|every)$/;
const VISITS_A_LIST = /^((_|lodash|async)\.)?(map|flatMap|forEach|each|filter|find|some|every|\w+By)$/;

export const REDUCES = /^reduce(Right)?$/;
export const RETURNS_ITEMS = /^(filter|slice|splice|sort|toSorted|reverse|toReversed|concat)$/;
export const RETURNS_AN_ITEM = /^(find|findLast|at|pop|shift)$/;

export function methodOf(call?: Syntax): string {
  return (call?.callee?.object && keyOf(call.callee)) ?? '';
}

/** The list that a callback is called for. lodash and its like take it as the argument before. */
export function listGoneOver(callback: Syntax): Syntax | undefined {
  if (itemParameters(callback).length === 0) return undefined;
  const { callee, arguments: [first] = [] } = callback.parent as Syntax;
  return first === callback ? callee?.object : first;
}

/** Which parameters of a list method's callback are the list's items. */
export function itemParameters(callback: Syntax): number[] {
  const { parent } = callback;
  const position = parent?.arguments?.indexOf(callback);
  if (position === 1 && isFunction(callback) && VISITS_A_LIST.test(dottedName(parent?.callee))) return [0];
  const method = position === 0 ? methodOf(parent) : '';
  if (VISITS_ITEMS.test(method)) return [0];
  if (method === 'sort' || method === 'toSorted') return [0, 1];
  return REDUCES.test(method) ? [1] : [];
}
