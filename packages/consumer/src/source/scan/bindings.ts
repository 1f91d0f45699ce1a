import { memoize } from '../../memoize';
import { DEFAULT_EXPORT } from '../file-scan';
import { calleeName, closest, dottedName, isCall, isFunction, keyOf, type Syntax, textOf } from './syntax';

const PATTERN = /^(ObjectPattern|ArrayPattern|AssignmentPattern|RestElement|TSParameterProperty)$/;
const BLOCK_SCOPE = /^(BlockStatement|For\w*Statement|CatchClause|SwitchStatement)$/;

/** The outermost pattern that an identifier is a target in, or the identifier itself. */
function patternAround(identifier: Syntax): Syntax {
  const { parent } = identifier;
  const isTarget =
    parent?.type === 'ObjectProperty'
      ? parent.value === identifier && parent.parent?.type === 'ObjectPattern'
      : PATTERN.test(parent?.type ?? '') && parent?.right !== identifier;
  return parent && isTarget ? patternAround(parent) : identifier;
}

export function declarerOf(identifier: Syntax): Syntax | undefined {
  const pattern = patternAround(identifier);
  const { parent } = pattern;
  return [parent?.id, parent?.param, parent?.local, ...(parent?.params ?? [])].includes(pattern) &&
    parent?.type !== 'ExportSpecifier'
    ? parent
    : undefined;
}

function isScope(node: Syntax): boolean {
  return isFunction(node) || BLOCK_SCOPE.test(node.type);
}

/** The name that a function's callers know it by. */
export function functionName(node: Syntax): string | undefined {
  const { parent } = node;
  if (!parent || isCall(parent)) return undefined;
  if (node.kind === 'constructor') return parent.parent && (parent.parent.id?.name ?? functionName(parent.parent));
  const holder = parent.type === 'AssignmentExpression' ? parent.left : parent.init === node ? parent.id : parent;
  const name = keyOf(node) ?? holder?.name ?? (holder && keyOf(holder));
  const isDefault = name === 'exports' || parent.type === 'ExportDefaultDeclaration';
  return isDefault ? (node.id?.name ?? DEFAULT_EXPORT) : (name ?? node.id?.name);
}

/** Whether an object only exports what it holds. */
export function isExports(object?: Syntax): boolean {
  return dottedName(object?.parent?.left) === 'module.exports' || object?.parent?.type === 'ExportDefaultDeclaration';
}

function isOwnField(node: Syntax): boolean {
  return node.object?.type === 'ThisExpression' && keyOf(node) !== undefined;
}

/** The variables of one file, its classes' fields among them. A variable is the list of the places that give it a value. */
export class Bindings {
  private readonly scopes = new Map<Syntax | undefined, Map<string, Syntax[]>>();
  private readonly fieldsOf = memoize((_class: Syntax | undefined) =>
    memoize((_name: string | undefined): Syntax[] => []),
  );

  private readonly spelt = memoize((_name: string | undefined): Syntax[] => []);

  constructor(nodes: Syntax[]) {
    const assigned: Syntax[] = [];
    for (const node of nodes) {
      if (node.type === 'AssignmentExpression' && node.left && isOwnField(node.left))
        this.fieldAt(node, keyOf(node.left)).push(node.left);
      if (node.key && /^Class\w*Property$/.test(node.type)) this.fieldAt(node, keyOf(node)).push(node.key);
      if (node.parent?.type === 'TSParameterProperty') this.fieldAt(node, (node.left ?? node).name).push(node);
      if (node.type !== 'Identifier' || node.name === undefined) continue;
      const declarer = declarerOf(node);
      if (declarer) {
        const from = declarer.id === node ? declarer.parent : declarer;
        const scope = closest(from, declarer.parent?.kind === 'var' ? isFunction : isScope);
        const names = this.scopes.get(scope) ?? new Map<string, Syntax[]>();
        this.scopes.set(scope, names.set(node.name, [...(names.get(node.name) ?? []), node]));
      } else {
        const pattern = patternAround(node);
        const isLabel = !node.parent?.computed && (node.parent?.key === node || node.parent?.property === node);
        if (!isLabel) this.spelt(node.name).push(node);
        if (pattern.parent?.left === pattern && /^(Assignment|ForOf)/.test(pattern.parent.type)) assigned.push(node);
      }
    }
    for (const node of assigned) this.variableOf(node)?.push(node);
  }

  variableOf(identifier?: Syntax): Syntax[] | undefined {
    if (identifier && isOwnField(identifier)) {
      const field = this.fieldAt(identifier, keyOf(identifier));
      return field.length > 0 ? field : undefined;
    }
    if (identifier?.name === undefined) return undefined;
    for (let scope = closest(identifier, isScope); ; scope = closest(scope.parent, isScope)) {
      const variable = this.scopes.get(scope)?.get(identifier.name);
      if (variable || !scope) return variable;
    }
  }

  /** Each mention of a variable, other than its declaration. */
  usesOf(declared: Syntax): Syntax[] {
    const variable = this.variableOf(declared);
    return this.spelt(declared.name).filter((use) => this.variableOf(use) === variable);
  }

  /** What a variable is declared as, or else the expression itself. */
  definitionOf(expression: Syntax): Syntax {
    const [declared] = this.variableOf(expression) ?? [];
    const declarer = declared?.parent;
    return declarer && declarer.id === declared ? (declarer.init ?? declarer) : expression;
  }

  /** The name that the function which a node calls was given where it is written, however it was imported. */
  calledBy(call: Syntax): string | undefined {
    if (call.callee?.type === 'Super') return closest(call, ({ superClass }) => Boolean(superClass))?.superClass?.name;
    if (call.callee?.callee?.name === 'require') return DEFAULT_EXPORT;
    const declarer = this.variableOf(call.callee)?.[0]?.parent;
    return (
      declarer?.imported?.name ??
      (declarer?.type === 'ObjectProperty' ? keyOf(declarer) : undefined) ??
      calleeName(call)
    );
  }

  isDefaultImport(identifier?: Syntax): boolean {
    const declarer = this.variableOf(identifier)?.[0]?.parent;
    return declarer?.type === 'ImportDefaultSpecifier' || declarer?.init?.callee?.name === 'require';
  }

  /** The module that a variable, or a member of it, is imported from. */
  importOf(identifier?: Syntax): string | undefined {
    if (identifier?.object) return this.importOf(identifier.object);
    if (identifier?.callee?.name === 'require') return textOf(identifier.arguments?.[0]);
    const declaration = closest(this.variableOf(identifier)?.[0], (node) => Boolean(node.source ?? node.init));
    const { source, init } = declaration ?? {};
    return textOf(init?.callee?.name === 'require' ? init.arguments?.[0] : source);
  }

  /** Whether a variable outlives the function that uses it. */
  isLasting(identifier: Syntax): boolean {
    const [declared] = this.variableOf(identifier) ?? [];
    return declared !== undefined && (isOwnField(identifier) || !closest(declared, isFunction));
  }

  private fieldAt(node: Syntax, name: string | undefined): Syntax[] {
    return this.fieldsOf(closest(node, ({ type }) => type === 'ClassBody'))(name);
  }
}
