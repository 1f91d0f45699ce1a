import { bare, closest, dottedName, isCall, isFunction, isMember, keyOf, type Syntax, textOf } from './syntax';

const PATTERN = /^(ObjectPattern|ArrayPattern|AssignmentPattern|RestElement|TSParameterProperty)$/;
const GLOBALS =
  /^(console|process|process\.env|Math|JSON|Object|Number|Date|Symbol|module|exports|document|import\.meta)$/;

function declarerOf(identifier: Syntax): Syntax | undefined {
  let node = identifier;
  for (let parent = node.parent; parent; node = parent, parent = node.parent) {
    if (parent.type === 'ObjectProperty' ? parent.value === node : PATTERN.test(parent.type) && parent.right !== node)
      continue;
    const declares =
      parent.id === node || parent.params?.includes(node) || /^(CatchClause|Import\w*Specifier)$/.test(parent.type);
    return declares ? parent : undefined;
  }
  return undefined;
}

function isPackage(specifier: string | undefined): boolean {
  return specifier !== undefined && /^(@\w|\w)/.test(specifier) && !/^(src|lib|app)\//.test(specifier);
}

/** Whether an expression surely yields something that is no part of a payload. */
function isForeign(expression?: Syntax): boolean {
  const node = bare(expression);
  if (node?.type === 'ThisExpression') return true;
  if (node?.type === 'ObjectExpression') return node.properties?.every(({ type }) => type !== 'SpreadElement') ?? false;
  if (node?.type === 'NewExpression')
    return dottedName(node.callee) !== 'Promise' && dottedName(node.callee) !== 'Proxy';
  const callee = isCall(node) ? dottedName(node?.callee) : '';
  if (callee === 'require') return isPackage(textOf(node?.arguments?.[0]));
  return /^(fetch|axios|axios\.(get|post|put|patch|delete|request))$/.test(callee);
}

/** How many different objects an expression may yield. */
function choicesIn(expression?: Syntax): number {
  const node = bare(expression);
  if (node?.type === 'SpreadElement') return 1;
  if (node?.type === 'ArrayExpression')
    return (node.elements ?? []).reduce((sum, item) => sum + choicesIn(item ?? undefined), 0);
  if (isCall(node) && dottedName(node?.callee).endsWith('.concat')) return 2;
  if (node?.type === 'ConditionalExpression') return choicesIn(node.consequent) + choicesIn(node.alternate);
  if (node?.type === 'LogicalExpression')
    return (node.operator === '&&' ? 0 : choicesIn(node.left)) + choicesIn(node.right);
  return isMember(node) || isCall(node) || (node?.type === 'Identifier' && node.name !== 'undefined') ? 1 : 0;
}

/** What a variable gets its value from: its initialiser, the list of its loop, or the list that its callback goes over. */
export function sourceOf(declarer: Syntax): Syntax | undefined {
  return isFunction(declarer) ? declarer.parent?.callee?.object : (declarer.init ?? declarer.parent?.parent?.right);
}

/** The variables of one file, and what can be told of the objects that they hold. */
export class Bindings {
  private readonly declarers = new Map<Syntax | undefined, Map<string, Syntax[]>>();
  /** The variables on which `.json()` or `.text()` is called, which data doesn't have. */
  private readonly responses: Set<Syntax[]>;
  private readonly ids = new Map<Syntax[], number>();
  private readonly reassigned = new Set<string>();

  constructor(nodes: Syntax[]) {
    const bodies: Syntax[] = [];
    for (const node of nodes) {
      if (node.callee?.object && /^\w+\.(json|text)$/.test(dottedName(node.callee))) bodies.push(node.callee.object);
      if (node.type !== 'Identifier' || node.name === undefined) continue;
      if (node.parent?.type === 'AssignmentExpression' && node.parent.left === node) this.reassigned.add(node.name);
      const declarer = declarerOf(node);
      if (!declarer) continue;
      const scope = closest(declarer.id === node ? declarer.parent : declarer, isFunction);
      const names = this.declarers.get(scope) ?? new Map<string, Syntax[]>();
      this.declarers.set(scope, names.set(node.name, [...(names.get(node.name) ?? []), declarer]));
    }
    this.responses = new Set(bodies.map((body) => this.declarersOf(body)));
  }

  /** Whether the object that a name is read from can't be the payload or a part of it. */
  isForeign(receiver?: Syntax): boolean {
    if (GLOBALS.test(dottedName(receiver)) && this.declarersOf(receiver).length === 0) return true;
    if (receiver?.type !== 'Identifier') return isForeign(receiver);
    const declarers = this.declarersOf(receiver);
    if (declarers.length === 0 || this.reassigned.has(receiver.name ?? '')) return false;
    if (declarers.length === 1 && this.responses.has(declarers)) return true;
    return declarers.every((declarer) => declarer.id?.type === 'Identifier' && isForeign(declarer.init));
  }

  idOf(variable?: Syntax): number | undefined {
    const declarers = this.declarersOf(variable);
    if (declarers.length !== 1 || this.reassigned.has(variable?.name ?? '')) return undefined;
    if (!this.ids.has(declarers)) this.ids.set(declarers, this.ids.size);
    return this.ids.get(declarers);
  }

  isAmbiguous(receiver?: Syntax): boolean {
    const root = rootOf(receiver);
    if (choicesIn(root) > 1 || this.reassigned.has(root?.name ?? '')) return true;
    return this.declarersOf(root).some((declarer) => choicesIn(sourceOf(declarer)) > 1);
  }

  /** The function from whose parameters the object comes, through any local variables. */
  functionTaking(receiver?: Syntax, hops = 0): Syntax | undefined {
    const [declarer] = this.declarersOf(rootOf(receiver));
    if (isFunction(declarer) || !declarer || hops > 8) return declarer;
    return this.functionTaking(sourceOf(declarer), hops + 1);
  }

  declarersOf(identifier?: Syntax): Syntax[] {
    if (identifier?.name === undefined) return [];
    for (let scope = closest(identifier, isFunction); ; scope = closest(scope.parent, isFunction)) {
      const declarers = this.declarers.get(scope)?.get(identifier.name);
      if (declarers || !scope) return declarers ?? [];
    }
  }
}

function rootOf(expression?: Syntax): Syntax | undefined {
  const node = bare(expression);
  return isMember(node) ? rootOf(node?.object) : node;
}

/** The name that a function's callers know it by. A callback goes by the function that it is in. */
export function functionName(node?: Syntax): string | undefined {
  if (!node?.parent) return undefined;
  if (node.kind === 'constructor') return node.parent.parent?.id?.name;
  const name = node.id?.name ?? keyOf(node) ?? node.parent.id?.name ?? keyOf(node.parent);
  return name ?? functionName(closest(node.parent, isFunction));
}
