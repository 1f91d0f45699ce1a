import { COMPUTED, ITEMS } from '../file-scan';
import { methodOf } from './list-methods';
import { isMember, keyOf, type Syntax } from './syntax';

/** A value that is put into an object, a list, a set or a map. */
export interface Store {
  holder: Syntax;
  name: string;
  value: Syntax;
}

export function storesOf(node: Syntax): Store[] {
  const { left, right, callee, arguments: given = [] } = node;
  if (node.type === 'AssignmentExpression' && left?.object && right && isMember(left))
    return [{ holder: left.object, name: keyOf(left) ?? COMPUTED, value: right }];
  const method = methodOf(node);
  const values = /^(push|unshift|add)$/.test(method) ? given : method === 'set' ? given.slice(1, 2) : [];
  return values.map((value) => ({ holder: callee?.object as Syntax, name: ITEMS, value }));
}
