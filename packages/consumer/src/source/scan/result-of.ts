import { COMMON_METHOD, COMPUTED, ITEMS } from '../file-scan';
import type { Bindings } from './bindings';
import { methodOf, REDUCES, RETURNS_AN_ITEM, RETURNS_ITEMS } from './list-methods';
import { dottedName, isFunction, type Syntax, textOf } from './syntax';
import type { Id, ValueGraph } from './value-graph';

const BUILT_IN = /^((Weak)?(Map|Set)|URLSearchParams|Headers)$/;
const RETURNS_NO_PAYLOAD = /^(require|Object\.keys|fetch|axios|axios\.(get|post|put|patch|delete|request))$/;
const RETURNS_TEXT = /^(split|trim|toString|to(Lower|Upper)Case|stringify)$/;
/** What these return has their first argument's contents somewhere in it. */
const REARRANGES =
  /^Object\.fromEntries$|^((_|lodash)\.)?(chunk|compact|flatten|partition|uniq|(group|key|sort|order|uniq)By)$|^(_|lodash)\.(filter|reject|find|first|last|take)$/;
const RETURNS_ITS_ARGUMENT = /^(Promise\.(resolve|all)|Object\.(freeze|seal)|Array\.from)$/;

function isLookup(call: Syntax): boolean {
  const name =
    call.parent?.type === 'AwaitExpression' ? /^(find|query|select|lookup|get[A-Z])/ : /^(query|find(One|By|All))/;
  return name.test(methodOf(call)) && !isFunction(call.arguments?.[0]) && !methodOf(call).startsWith('findLast');
}

function stepsOf(path: string): string[] {
  return path
    .split(/[.[\]]/)
    .filter(Boolean)
    .map((step) => (/^\d+$/.test(step) ? ITEMS : step));
}

/** What a call returns: by what is known of the language and of lodash, or else what the function of that name does. */
export function resultOf(call: Syntax, graph: ValueGraph, bindings: Bindings): Id {
  const [callee, method, name] = [dottedName(call.callee), methodOf(call), bindings.calledBy(call)];
  const [list, given] = [call.callee?.object, call.arguments ?? []];
  const [first] = given;
  const holding = (contents: Id): Id => graph.either([graph.own([[COMPUTED, contents]]), graph.unknown()]);
  if (RETURNS_NO_PAYLOAD.test(callee) || RETURNS_TEXT.test(method)) return graph.own();
  if (RETURNS_ITS_ARGUMENT.test(callee) && given.length === 1) return graph.valueOf(first);
  if (callee === 'Object.values') return graph.own([[ITEMS, graph.step(graph.valueOf(first), COMPUTED)]]);
  if (REARRANGES.test(callee)) return holding(graph.valueOf(first));
  const path = /^(_|lodash)\.get$/.test(callee) ? textOf(given[1]) : undefined;
  if (path) return stepsOf(path).reduce((of: Id, step) => graph.step(of, step), graph.valueOf(first));
  if (method === 'json' && !first) return graph.step(graph.valueOf(list), 'json()');
  if (isLookup(call)) return graph.add({ kind: 'result', of: method, lookup: true });
  if (RETURNS_ITEMS.test(method)) return graph.anyOf([list, ...(method === 'concat' ? given : [])]);
  if (RETURNS_AN_ITEM.test(method)) return graph.itemsOf(list);
  if (method === 'get' && graph.isCollection(list)) return graph.itemsOf(list);
  if (method === 'values' && graph.isCollection(list)) return graph.valueOf(list);
  if (first && isFunction(first)) {
    if (method === 'then') return graph.either(given.map(graph.returnsOf));
    if (method === 'map') return graph.own([[ITEMS, graph.returnsOf(first)]]);
    if (method === 'flatMap') return holding(graph.returnsOf(first));
    if (REDUCES.test(method)) return graph.either([graph.returnsOf(first), graph.unknown()]);
  }
  if (name === undefined) return graph.unknown();
  if (BUILT_IN.test(bindings.variableOf(list)?.[0]?.parent?.init?.callee?.name ?? '')) return graph.unknown();
  const isUnsure = COMMON_METHOD.test(method) && list?.type !== 'ThisExpression';
  return graph.add({ kind: 'result', of: name, ...(isUnsure && { unsure: true }) });
}
