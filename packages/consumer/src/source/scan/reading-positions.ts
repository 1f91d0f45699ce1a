import type { Bindings } from './bindings';
import { originsOf } from './origins-of';
import { bare, dottedName, isCall, isMember, keyOf, type Syntax, textOf } from './syntax';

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
/** A list of names that another file may use as keys. */
const NAMES_KEYS = /fields?$|keys?$|columns?$|props$|properties$|attr(ibute)?s$/i;
/** The settings by which a table or a chart is told which field to show. */
const SHOWS_FIELD = /^(data(Index|Key|Field)|accessor(Key)?|field)$/;
const KEY_LIKE = /^[\w$-]+(\.[\w$-]+|\[\d*\])*$/;

/** The tags of Handlebars, Mustache, EJS and their like. */
const TEMPLATE_TAG = /\{[{%][^{}]*\}|<%[^%]*%>/g;

export function namesIn(path: string): string[] {
  return KEY_LIKE.test(path) ? path.split(/[.[\]]/).filter((name) => /\D/.test(name)) : [];
}

function isOnlyWrittenOrCalled(member: Syntax): boolean {
  const { parent } = member;
  if (member.property?.type === 'PrivateName') return true;
  if (parent?.type === 'AssignmentExpression') return parent.left === member && parent.operator === '=';
  return parent?.callee === member || parent?.operator === 'delete';
}

/** The strings of a file that it calls keys, and that may be used as such anywhere. */
function keyTexts(nodes: Syntax[], bindings: Bindings): Set<Syntax> {
  const named = nodes.flatMap((node): Syntax[] => {
    if (node.init) return NAMES_KEYS.test(node.id?.name ?? '') ? [node.init] : [];
    if (isCall(node)) return NAMES_KEYS.test(dottedName(node.callee)) ? (node.arguments?.slice(1) ?? []) : [];
    const setting = node.type === 'JSXAttribute' ? (node.name as unknown as Syntax).name : node.key && keyOf(node);
    return node.value && SHOWS_FIELD.test(setting ?? '') ? [node.value as Syntax] : [];
  });
  return new Set(named.flatMap((expression) => originsOf(expression, bindings)));
}

/** The objects whose keys are the names of fields, also where a variable or a spread stands between. */
function shapesOf(nodes: Syntax[], bindings: Bindings): Set<Syntax | undefined> {
  const given = nodes.flatMap((node) => {
    if (isCall(node)) return SHAPE.test(dottedName(node.callee)) ? (node.arguments ?? []) : [];
    return node.key && keyOf(node) === 'properties' ? [node.value as Syntax] : [];
  });
  const shapes = new Set(given.map(bare));
  for (const shape of shapes) {
    for (const { parent } of bindings.variableOf(shape) ?? []) shapes.add(bare(parent?.init));
    for (const { argument } of shape?.properties ?? []) shapes.add(bare(argument));
  }
  return shapes;
}

function propertyPosition(property: Syntax, name: string, shapes: Set<Syntax | undefined>): Position | undefined {
  const owner = property.parent;
  if (owner?.type === 'ObjectPattern') return { names: [name], at: property, receiver: owner };
  return shapes.has(owner) ? { names: [name], at: property, indirect: true } : undefined;
}

function textPosition(node: Syntax, text: string, mayBeKey: boolean): Position | undefined {
  const { parent } = node;
  if (!parent || parent.key === node || parent.property === node || parent.source === node) return undefined;
  const tagged = text
    .match(TEMPLATE_TAG)
    ?.join()
    .match(/[\w$]+/g);
  if (tagged) return { names: [...new Set(tagged)], at: node, indirect: true };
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
export function readingPositions(nodes: Syntax[], bindings: Bindings): Position[] {
  const [keys, shapes] = [keyTexts(nodes, bindings), shapesOf(nodes, bindings)];
  return nodes.flatMap((node): Position | Position[] => {
    const text = textOf(node);
    if (text !== undefined) return textPosition(node, text, keys.has(node)) ?? [];
    const name = isMember(node) || node.type === 'ObjectProperty' ? keyOf(node) : undefined;
    if (name === undefined) return [];
    if (!isMember(node)) return propertyPosition(node, name, shapes) ?? [];
    return isOnlyWrittenOrCalled(node) ? [] : { names: [name], at: node.property ?? node, receiver: node.object };
  });
}
