import { type Bindings, declarerOf } from './bindings';
import { listGoneOver, methodOf, RETURNS_AN_ITEM, RETURNS_ITEMS } from './list-methods';
import { bare, dottedName, isFunction, isMember, type Syntax } from './syntax';

const HOLDS_ITS_ARGUMENT = /^(Object\.(freeze|values|entries)|Array\.from|Set|Map)$/;
const TAKES_APART = /^(get|keys|values|entries|split)$/;
/** Bounds the work on a file that uses one large table all over. */
const MOST_STEPS = 1000;

type Parts = (Syntax | null | undefined)[];

/** The keys of an object, where the file spells it out. */
function keysOf(object: Syntax | undefined, bindings: Bindings): Parts {
  const [declared, reassigned] = bindings.variableOf(bare(object)) ?? [];
  const { properties = [] } = bare(declared && !reassigned ? declared.parent?.init : object) ?? {};
  return properties.length > 0 ? properties.map(({ key, argument }) => key ?? argument) : [object?.parent];
}

function givenTo(target: Syntax, bindings: Bindings): Parts {
  const declarer = declarerOf(target);
  if (!declarer) return [target.parent?.right ?? (target.parent?.value as Syntax | undefined) ?? target];
  if (declarer.type === 'VariableDeclarator') {
    const loop = declarer.parent?.parent;
    return loop?.type === 'ForInStatement' ? keysOf(loop.right, bindings) : [declarer.init ?? loop?.right];
  }
  if (declarer.id === target) return declarer.members?.map(({ initializer }) => initializer) ?? [declarer];
  return [listGoneOver(declarer) ?? target, target.parent?.right];
}

/** What a node's value is taken from. The node is among them if that is not all of it. */
function partsOf(node: Syntax, bindings: Bindings): Parts {
  if (node.parent?.key === node && !node.parent.computed) return [node];
  const variable = bindings.variableOf(node);
  if (variable) return variable.flatMap((target) => givenTo(target, bindings));
  if (isMember(node)) return [node.object];
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate];
  if (node.type === 'LogicalExpression') return [node.left, node.right];
  if (node.type === 'SpreadElement') return [node.argument];
  // One that starts empty is filled somewhere else.
  if (node.elements?.length) return node.elements;
  if (node.properties?.length) return node.properties.map((each) => (each.value as Syntax | undefined) ?? each);

  const [callee, method, first] = [dottedName(node.callee), methodOf(node), node.arguments?.[0]];
  if (callee === 'Object.keys') return keysOf(first, bindings);
  if (first && HOLDS_ITS_ARGUMENT.test(callee))
    return [first, ...(callee === 'Object.entries' ? keysOf(first, bindings) : [])];
  const isPart = [RETURNS_ITEMS, RETURNS_AN_ITEM, TAKES_APART].some((methods) => methods.test(method));
  const added = method === 'concat' ? (node.arguments ?? []) : [];
  return [node.callee?.object, ...(isPart ? added : [node])];
}

/**
 * What an expression may be or hold, traced through its file's variables, tables and loops: literals, functions, and
 * whatever the file doesn't see behind, such as a parameter or an import.
 */
export function originsOf(expression: Syntax, bindings: Bindings): Syntax[] {
  const origins: Syntax[] = [];
  const passed = new Set([bare(expression) as Syntax]);
  for (const node of passed) {
    const parts = isFunction(node) || passed.size > MOST_STEPS ? [node] : partsOf(node, bindings);
    for (const part of parts) {
      if (part === node) origins.push(node);
      else if (part) passed.add(bare(part) as Syntax);
    }
  }
  return origins;
}
