import { type Bindings, declarerOf, functionName, sourceOf } from './bindings';
import { dottedName, isCall, isFunction, isMember, keyOf, type Syntax, textOf } from './syntax';

const TAKES_KEYS = /(^|^_\.|^Reflect\.)(get|has|pick)$|^Object\.hasOwn$/;
/** A list of names that another file may use as keys. */
const NAMES_KEYS = /fields?$|keys?$|columns?$|props$|properties$|attr(ibute)?s$/i;

/** The expressions that a node uses as a field's name. */
function keysUsedBy(node: Syntax): (Syntax | undefined)[] {
  if (node.computed && keyOf(node) === undefined && (isMember(node) || node.parent?.type === 'ObjectPattern')) {
    const isWritten = node.parent?.left === node && node.parent.operator === '=';
    return isWritten ? [] : [node.property ?? node.key];
  }
  if (node.operator === 'in') return [node.left];
  if (node.type === 'VariableDeclarator') return NAMES_KEYS.test(node.id?.name ?? '') ? [node.init] : [];
  const callee = isCall(node) ? dottedName(node.callee) : '';
  return TAKES_KEYS.test(callee) || NAMES_KEYS.test(callee) ? (node.arguments?.slice(1) ?? []) : [];
}

/** The strings of a file that may end up as a computed key, through its variables, loops and calls. */
export function keyTexts(nodes: Syntax[], bindings: Bindings): Set<Syntax> {
  const callsOf = new Map<string, Syntax[]>();
  for (const call of nodes.filter(isCall)) {
    const name = dottedName(call.callee).replace(/.*\./, '');
    if (!callsOf.get(name)?.push(call)) callsOf.set(name, [call]);
  }

  function sourcesOf(variable: Syntax): (Syntax | undefined)[] {
    const declarer = declarerOf(variable);
    if (!declarer) return [variable.parent?.right ?? (variable.parent?.value as Syntax | undefined)];
    if (!isFunction(declarer) || isCall(declarer.parent)) return [sourceOf(declarer)];
    const position =
      declarer.params?.findIndex((parameter) => (parameter.left ?? parameter).name === variable.name) ?? -1;
    const name = functionName(declarer) ?? '';
    return [declarer.params?.[position]?.right, ...(callsOf.get(name) ?? []).map((call) => call.arguments?.[position])];
  }

  const flowing = new Set(nodes.flatMap(keysUsedBy));
  for (const node of flowing) {
    if (!node || isFunction(node)) continue;
    const declared = (bindings.variableOf(node) ?? []).flatMap(sourcesOf);
    const { consequent, alternate, left, right, object, expression, argument, elements = [], properties = [] } = node;
    const parts = [consequent, alternate, left, right, object, expression, argument, ...elements];
    const held = [
      ...properties.map((property) => property.argument ?? (property.value as Syntax)),
      node.callee?.object,
    ];
    const passed = /^Object\.(freeze|values|entries)$|^Set$/.test(dottedName(node.callee))
      ? (node.arguments ?? [])
      : [];
    for (const source of [...declared, ...parts, ...held, ...passed]) flowing.add(source ?? undefined);
  }
  return new Set([...flowing].filter((node): node is Syntax => textOf(node) !== undefined));
}
