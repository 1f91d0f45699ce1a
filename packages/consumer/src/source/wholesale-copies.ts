import { bare, closest, dottedName, isMember, keyOf, type Syntax } from './syntax';

const COPIER = /^(JSON\.stringify|structuredClone|Object\.(entries|values)|(_\.)?cloneDeep)$/;
const LOG_CALL = /(^console|(^|\.)(log|logger))\.(log|trace|debug|verbose|info|warn|error|fatal)$/;
const PART_OF_A_MESSAGE = /^(TemplateLiteral|BinaryExpression|ObjectProperty|ObjectExpression)$/;

/** The expression that a node copies whole, if it does. */
export function copiedBy(node: Syntax): Syntax | undefined {
  if (node.type === 'SpreadElement') return node.parent?.type === 'ObjectExpression' ? node.argument : undefined;
  if (node.type === 'RestElement') return node.parent?.type === 'ObjectPattern' ? node.parent.parent?.init : undefined;
  if (node.type === 'ForInStatement') return node.right;
  return node.callee && COPIER.test(dottedName(node.callee)) ? node.arguments?.[0] : undefined;
}

function calleeGiven(copy: Syntax): string {
  return dottedName(closest(copy.parent, (node) => !PART_OF_A_MESSAGE.test(node.type))?.callee);
}

export function isLogged(copy: Syntax): boolean {
  return LOG_CALL.test(calleeGiven(copy));
}

/** Whether a copy is only for people to read, in a log or an error's message. */
export function isOnlyShown(copy: Syntax): boolean {
  return isLogged(copy) || calleeGiven(copy).endsWith('Error');
}

/** `order.customer.address` as its variable and the names after it. */
export function splitPath(expression?: Syntax): { variable?: Syntax; path: string[] } {
  const node = bare(expression);
  if (!node || !isMember(node)) return { variable: node, path: [] };
  const { variable, path } = splitPath(node.object);
  const name = keyOf(node);
  return name === undefined ? { path: [] } : { variable, path: [...path, name] };
}
