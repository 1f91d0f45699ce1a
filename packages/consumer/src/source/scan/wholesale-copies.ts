import type { Bindings } from './bindings';
import { closest, dottedName, isFunction, type Syntax } from './syntax';

export const LOG_CALL =
  /(^|\.)(console|winston|child|_?log|\w*logger)(\(\))?\.(log|dir|table|trace|debug|verbose|info|warn|error|fatal)$/i;

const CHANGES_ITS_FIRST = /\.(assign|merge)$/;
const COPIER =
  /(^|\.)(stringify|structuredClone|clone(Deep)?|omit(By)?|merge|map(Keys|Values)|isEqual|(camel|snake)[cC]aseKeys|plainTo(Instance|Class)|URLSearchParams)$|^Object\.(entries|values|assign)$/;
/** Methods that send or store all of what they are given. */
const SENDER = /\.(post|put|patch|send|publish|json|save|insert(One|Many)?|upsert|create|encode|serialize)$/;
/** The decorators of a method whose result a framework sends. */
const ROUTE = /^(Get|Post|Put|Patch|Delete|MessagePattern)\(\)$/;
const PART_OF_A_MESSAGE =
  /^(TemplateLiteral|(Binary|Conditional|Logical|Object)Expression|ObjectProperty|SpreadElement)$/;
const RESHAPES_TEXT = /^JSON\.parse$|\.(slice|substring|join)$/;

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
  return node.arguments?.slice(CHANGES_ITS_FIRST.test(callee) ? 1 : 0) ?? [];
}

export function isListing(copy: Syntax): boolean {
  return copy.type === 'ForInStatement' || /^Object\.(entries|values|keys)$|mapValues$/.test(dottedName(copy.callee));
}

function mayHaveEffects({ callee, quasi }: Syntax): boolean {
  const name = dottedName(callee);
  const isPure =
    name === 'Object.keys' || RESHAPES_TEXT.test(name) || (COPIER.test(name) && !CHANGES_ITS_FIRST.test(name));
  return Boolean(callee ?? quasi) && !isPure;
}

/** Whether a value goes only into calls of such a name, as it is or in a copy, at once or by way of a local variable. */
function goesOnlyTo(callees: RegExp, value: Syntax, bindings: Bindings, passed: Syntax[] = []): boolean {
  const taker = closest(value.parent, (node) => !PART_OF_A_MESSAGE.test(node.type) && node.parent?.callee !== node);
  if (callees.test(dottedName(taker?.callee))) return true;
  if (!taker || mayHaveEffects(value) || mayHaveEffects(taker)) return false;
  if (taker.callee) return goesOnlyTo(callees, taker, bindings, passed);
  const variable = value.type === 'RestElement' ? value.argument : taker.init && taker.id;
  if (!variable?.name || passed.includes(variable) || bindings.isLasting(variable)) return false;
  const uses = bindings.usesOf(variable);
  return uses.length > 0 && uses.every((use) => goesOnlyTo(callees, use, bindings, [...passed, variable]));
}

export function isLogged(copy: Syntax, bindings: Bindings): boolean {
  return goesOnlyTo(LOG_CALL, copy, bindings);
}

/** Whether a copy is only for people to read, in a log or an error's message. */
export function isOnlyShown(copy: Syntax, bindings: Bindings): boolean {
  const isThrown = closest(copy, ({ type }) => type === 'ThrowStatement') !== undefined;
  return isThrown || isLogged(copy, bindings) || goesOnlyTo(/Error$/, copy, bindings);
}
