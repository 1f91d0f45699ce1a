import { type Key, type Lookup, type Place, UNTOLD } from '../file-scan';
import type { Bindings } from './bindings';
import { originsOf } from './origins-of';
import { namesIn } from './reading-positions';
import { calleeName, dottedName, isCall, isFunction, isMember, keyOf, type Syntax, textOf } from './syntax';
import type { ValueGraph } from './value-graph';

/** lodash's take the object first, and Ramda's the key. */
const TAKES_KEY = /(^|^(_|R|fp|lodash|Reflect)\.)(get|has|hasIn|at|pick|prop|props|path|result)$|^Object\.hasOwn$/;
const TAKES_ITEMS_KEY = /(^|^(_|lodash)\.)(sort|order|group|key|count|uniq|sum|mean|min|max)By$/;

/** The names that an expression may stand for. */
export function keyAt(expression: Syntax, bindings: Bindings, graph: ValueGraph): Key {
  const options = originsOf(expression, bindings).flatMap((origin): Key => {
    const isLabel = origin.parent?.key === origin && !origin.parent.computed;
    const text = textOf(origin) ?? (isLabel ? origin.name : undefined);
    if (text !== undefined) return namesIn(text);
    const isNoName = isFunction(origin) || /^(Numeric|Boolean|Null)Literal$/.test(origin.type);
    return isNoName ? [] : [graph.valueOf(origin) ?? UNTOLD];
  });
  return [...new Set(options)];
}

/** Each place where a file takes a field by a name that is not written right there. */
export function lookupsOf(
  nodes: Syntax[],
  bindings: Bindings,
  graph: ValueGraph,
  placeOf: (node: Syntax) => Place,
): Lookup[] {
  const lookups: Lookup[] = [];
  const add = (node: Syntax, of: number | null, name: Syntax | undefined): void => {
    const key = of === null || !name || textOf(name) !== undefined ? [] : keyAt(name, bindings, graph);
    if (of !== null && key.length > 0)
      lookups.push({ of, key, by: calleeName(node), lastLine: node.loc.end.line, ...placeOf(node) });
  };
  for (const node of nodes) {
    const { parent } = node;
    if (node.computed && keyOf(node) === undefined) {
      const isUnread = parent?.callee === node || (parent?.left === node && parent.operator === '=');
      if (parent?.type === 'ObjectPattern') add(node, graph.givenTo(parent), node.key);
      else if (isMember(node) && !isUnread && parent?.operator !== 'delete')
        add(node, graph.valueOf(node.object), node.property);
    } else if (node.operator === 'in') add(node, graph.valueOf(node.right), node.left);
    else if (isCall(node)) {
      const [callee, [first, second] = []] = [dottedName(node.callee), node.arguments];
      if (TAKES_ITEMS_KEY.test(callee)) add(node, graph.itemsOf(first), second);
      if (!TAKES_KEY.test(callee)) continue;
      add(node, graph.valueOf(first), second);
      add(node, graph.valueOf(second), first);
    }
  }
  return lookups;
}
