import { dottedName, isCall, isMember, keyOf, type Syntax, textOf } from './syntax';

export interface Position {
  names: string[];
  at: Syntax;
  /** The expression that yields the object, or the pattern that takes it apart, where the source shows it. */
  receiver?: Syntax;
  indirect?: true;
}

/** Functions that take a field's name or path as text: lodash's, Ramda's and the language's own. */
export const ACCESSOR =
  /(^|\.)(get|getIn|has|hasIn|hasOwn|hasOwnProperty(\.call)?|includes|at|pick|pluck|prop\w*|path\w*|result|map|flatMap|filter|reject|find|some|every|matchesProperty|\w+By|toHaveProperty)$/;
/** Functions that take fields' names as the keys of an object: validators' shapes and lodash's patterns. */
const SHAPE =
  /(^|\.)(object|strictObject|looseObject|Object|shape|extend|keys|type|filter|find|some|every|reject|matches|isMatch)$/;
const ASKS_ITS_OBJECT = /^(?!(_|fp|R)\.).*\.(get|has|includes|hasOwnProperty)$/;
const KEY_LIKE = /^[\w$-]+(\.[\w$-]+|\[\d*\])*$/;

function namesIn(path: string): string[] {
  return KEY_LIKE.test(path) ? path.split(/[.[\]]/).filter((name) => /\D/.test(name)) : [];
}

function isOnlyWrittenOrCalled(member: Syntax): boolean {
  const { parent } = member;
  if (member.property?.type === 'PrivateName') return true;
  if (parent?.type === 'AssignmentExpression') return parent.left === member && parent.operator === '=';
  return parent?.callee === member || parent?.operator === 'delete';
}

function propertyPosition(property: Syntax, name: string): Position | undefined {
  const owner = property.parent;
  const outer = owner?.parent;
  if (owner?.type === 'ObjectPattern') return { names: [name], at: property, receiver: owner };
  const isShape = isCall(outer) ? SHAPE.test(dottedName(outer?.callee)) : outer?.key && keyOf(outer) === 'properties';
  return isShape ? { names: [name], at: property, indirect: true } : undefined;
}

function textPosition(node: Syntax, text: string, mayBeKey: boolean): Position | undefined {
  const { parent } = node;
  if (!parent || parent.key === node || parent.property === node || parent.source === node) return undefined;
  if (parent.operator === 'in') return { names: [text], at: node, receiver: parent.right };
  const call = parent.type === 'ArrayExpression' ? parent.parent : parent;
  if (isCall(call) && ACCESSOR.test(dottedName(call?.callee))) {
    const isOwnKey = call?.arguments?.[0] === node && ASKS_ITS_OBJECT.test(dottedName(call.callee));
    return /\.(headers|searchParams)\.\w+$/.test(dottedName(call?.callee))
      ? undefined
      : { names: namesIn(text), at: node, receiver: isOwnKey && !text.includes('.') ? call.callee?.object : undefined };
  }
  const isOneofCase = dottedName(parent.left ?? parent.parent?.discriminant).endsWith('.case');
  return isOneofCase || mayBeKey ? { names: namesIn(text), at: node, indirect: true } : undefined;
}

/** Each place where a file may read a field by name. */
export function readingPositions(nodes: Syntax[], keyTexts: Set<Syntax>): Position[] {
  return nodes.flatMap((node): Position | Position[] => {
    const text = textOf(node);
    if (text !== undefined) return textPosition(node, text, keyTexts.has(node)) ?? [];
    const name = isMember(node) || node.type === 'ObjectProperty' ? keyOf(node) : undefined;
    if (name === undefined) return [];
    if (!isMember(node)) return propertyPosition(node, name) ?? [];
    return isOnlyWrittenOrCalled(node) ? [] : { names: [name], at: node.property ?? node, receiver: node.object };
  });
}
