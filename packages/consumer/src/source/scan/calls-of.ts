import { type Call, DEFAULT_EXPORT, type Key, type Place } from '../file-scan';
import { type Bindings, functionName, isExports } from './bindings';
import { callbacks } from './callbacks';
import { events } from './events';
import { NEEDS_NO_FIELD } from './handed-away';
import { itemParameters, methodOf } from './list-methods';
import { keyAt } from './lookups-of';
import { originsOf } from './origins-of';
import { otherNameOf } from './other-name-of';
import { dottedName, isFunction, keyOf, type Syntax } from './syntax';
import type { ValueGraph } from './value-graph';
import { LOG_CALL } from './wholesale-copies';

const INDIRECT_CALL = /\.(call|apply|bind)$/;

function nameOf(node?: Syntax): string | undefined {
  return node?.name ?? (node?.object && keyOf(node));
}

/** The expression by which a node may hand a function to callers that the source doesn't show. */
function passedBy(node: Syntax): Syntax | undefined {
  if (node.type === 'JSXIdentifier') return node.parent?.type === 'JSXOpeningElement' ? node : undefined;
  if (node.type === 'ObjectProperty')
    return node.parent?.type === 'ObjectExpression' && !isExports(node.parent) ? (node.value as Syntax) : undefined;
  if (node.type === 'JSXExpressionContainer') return node.expression;
  if (node.callee && INDIRECT_CALL.test(dottedName(node.callee))) return node.callee.object;
  const { parent } = node;
  const isChoice =
    parent?.type === 'LogicalExpression' || (parent?.type === 'ConditionalExpression' && parent.test !== node);
  return isChoice || parent?.arguments?.includes(node) || parent?.init === node || parent?.elements ? node : undefined;
}

/** The functions that a call may mean, where it takes one from a table, a variable, a parameter or a factory. */
function chosenBy({ callee }: Syntax, bindings: Bindings): string[] {
  if (!callee || !(callee.computed || bindings.variableOf(callee))) return [];
  return originsOf(callee, bindings).flatMap((origin) => {
    if (isFunction(origin)) return functionName(origin) ?? [];
    const maker = origin.callee && bindings.calledBy(origin);
    if (maker) return `${maker}()`;
    const callback = callbacks.receivedAs(origin);
    if (callback) return NEEDS_NO_FIELD.test(dottedName(callee)) ? [] : callback;
    return bindings.importOf(origin) === undefined ? [] : (origin.name ?? []);
  });
}

function keysGiven(call: Syntax, bindings: Bindings, graph: ValueGraph): Call['keys'] {
  const keys = call.arguments?.map((given): Key | null => {
    const key = given.properties || given.callee ? [] : keyAt(given, bindings, graph);
    return key.some((option) => typeof option === 'string') ? key : null;
  });
  return keys?.some(Boolean) ? keys : undefined;
}

/** What a function that is passed on by name is called with, where the source shows that. */
function givenToPassed(node: Syntax, graph: ValueGraph): Call['given'] {
  if (methodOf(node) === 'call') return node.arguments?.slice(1).map(graph.valueOf);
  const receiver = node.parent?.callee?.object;
  if (methodOf(node.parent) === 'then' && node.parent?.arguments?.[0] === node) return [graph.valueOf(receiver)];
  return itemParameters(node)[0] === 0 ? itemParameters(node).map(() => graph.itemsOf(receiver)) : undefined;
}

/** A class with no constructor hands its arguments to its parent's. */
function inheritsConstructor({ superClass, body }: Syntax): boolean {
  return Boolean(superClass) && !(body?.body as Syntax[] | undefined)?.some(({ kind }) => kind === 'constructor');
}

/** Each place where a file calls a function by name, or passes one on. */
export function callsOf(
  nodes: Syntax[],
  bindings: Bindings,
  graph: ValueGraph,
  placeOf: (node: Syntax) => Place,
): Call[] {
  const calls: Call[] = [];
  for (const node of nodes) {
    const called = bindings.calledBy(node);
    const isSpread = node.arguments?.some(({ type }) => type === 'SpreadElement');
    const given = isSpread ? undefined : node.arguments?.map(graph.valueOf);
    for (const name of chosenBy(node, bindings)) if (name !== called) calls.push({ name, given, ...placeOf(node) });
    if (node.id?.name && node.superClass?.name && inheritsConstructor(node))
      calls.push({ name: node.superClass.name, given: graph.unnamedOf(node.id.name, 0), ...placeOf(node) });
    if (called !== undefined && !LOG_CALL.test(dottedName(node.callee))) {
      const keys = keysGiven(node, bindings, graph);
      calls.push({ name: called, given, keys, result: graph.valueOf(node) ?? undefined, ...placeOf(node) });
      // Nothing shows which of the file's imports it is, so any of them may also have other callers.
      if (bindings.isDefaultImport(node.callee))
        for (const each of [given, undefined]) calls.push({ name: DEFAULT_EXPORT, given: each, ...placeOf(node) });
    }
    const emitted = events.emittedBy(node);
    if (emitted) calls.push({ name: emitted, given: node.arguments?.slice(1).map(graph.valueOf), ...placeOf(node) });
    const passed = nameOf(passedBy(node));
    const [name, otherName] = [nameOf(node), otherNameOf(node, bindings)];
    if (name && otherName) calls.push({ name, given: graph.givenUnder(otherName), ...placeOf(node) });
    if (passed !== undefined) calls.push({ name: passed, given: givenToPassed(node, graph), ...placeOf(node) });
  }
  return calls;
}
