import { type Call, DEFAULT_EXPORT, type Place } from '../file-scan';
import type { Bindings } from './bindings';
import { events } from './events';
import { itemParameters } from './list-methods';
import { dottedName, keyOf, type Syntax } from './syntax';
import type { ValueGraph } from './value-graph';
import { LOG_CALL } from './wholesale-copies';

const INDIRECT_CALL = /\.(call|apply|bind)$/;

function nameOf(node?: Syntax): string | undefined {
  return node?.name ?? (node?.object && keyOf(node));
}

/** Whether an object only exports what it holds. */
function isExports(object?: Syntax): boolean {
  return dottedName(object?.parent?.left) === 'module.exports' || object?.parent?.type === 'ExportDefaultDeclaration';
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
    if (called !== undefined && !LOG_CALL.test(dottedName(node.callee))) {
      const isSpread = node.arguments?.some(({ type }) => type === 'SpreadElement');
      const given = isSpread ? undefined : node.arguments?.map(graph.valueOf);
      calls.push({ name: called, given, result: graph.valueOf(node) ?? undefined, ...placeOf(node) });
      // Nothing shows which of the file's imports it is, so any of them may also have other callers.
      if (bindings.isDefaultImport(node.callee))
        for (const each of [given, undefined]) calls.push({ name: DEFAULT_EXPORT, given: each, ...placeOf(node) });
    }
    const emitted = events.emittedBy(node);
    if (emitted) calls.push({ name: emitted, given: node.arguments?.slice(1).map(graph.valueOf), ...placeOf(node) });
    const passed = nameOf(passedBy(node));
    if (passed === undefined) continue;
    const heard = events.heardBy(node);
    if (heard) calls.push({ name: passed, given: [graph.emitted(heard, 0)], ...placeOf(node) });
    const given =
      itemParameters(node)[0] === 0 && itemParameters(node).map(() => graph.itemsOf(node.parent?.callee?.object));
    calls.push({ name: passed, given: given || undefined, ...placeOf(node) });
  }
  return calls;
}
