import { closest, dottedName, isFunction, type Syntax } from './syntax';

export const LOG_CALL = /(^console|(^|\.)(log|logger))\.(log|trace|debug|verbose|info|warn|error|fatal)$/;

const COPIER =
  /(^|\.)(stringify|structuredClone|clone(Deep)?|omit(By)?|merge|map(Keys|Values)|isEqual|(camel|snake)[cC]aseKeys|plainTo(Instance|Class)|URLSearchParams)$|^Object\.(entries|values|assign)$/;
/** Methods that send or store all of what they are given. */
const SENDER = /\.(post|put|patch|send|publish|json|save|insert(One|Many)?|upsert|create|encode|serialize)$/;
/** The decorators of a method whose result a framework sends. */
const ROUTE = /^(Get|Post|Put|Patch|Delete|MessagePattern)\(\)$/;
const PART_OF_A_MESSAGE = /^(TemplateLiteral|BinaryExpression|ObjectProperty|ObjectExpression)$/;

/** The expressions that a node copies whole. */
export function copiedBy(node: Syntax): Syntax[] {
  if (node.type === 'SpreadElement') return node.parent?.type === 'ObjectExpression' ? [node.argument as Syntax] : [];
  if (node.type === 'RestElement') return node.parent?.type === 'ObjectPattern' ? [node.parent] : [];
  if (node.type === 'ForInStatement') return [node.right as Syntax];
  if (node.type === 'ReturnStatement' && node.argument) {
    const { decorators } = closest(node, isFunction) ?? {};
    return decorators?.some(({ expression }) => ROUTE.test(dottedName(expression))) ? [node.argument] : [];
  }
  if (node.quasi) return node.quasi.expressions ?? [];
  const callee = node.callee ? dottedName(node.callee) : '';
  if (!COPIER.test(callee) && (!SENDER.test(callee) || callee === 'Object.create')) return [];
  return node.arguments?.slice(/\.(assign|merge)$/.test(callee) ? 1 : 0) ?? [];
}

export function isListing(copy: Syntax): boolean {
  return copy.type === 'ForInStatement' || /^Object\.(entries|values|keys)$|mapValues$/.test(dottedName(copy.callee));
}

function calleeGiven(copy: Syntax): string {
  return dottedName(closest(copy.parent, (node) => !PART_OF_A_MESSAGE.test(node.type))?.callee);
}

export function isLogged(copy: Syntax): boolean {
  return LOG_CALL.test(calleeGiven(copy));
}

/** Whether a copy is only for people to read, in a log or an error's message. */
export function isOnlyShown(copy: Syntax): boolean {
  return (
    isLogged(copy) ||
    calleeGiven(copy).endsWith('Error') ||
    closest(copy, ({ type }) => type === 'ThrowStatement') !== undefined
  );
}
