import type { parse } from '@babel/parser';

type Program = ReturnType<typeof parse>['program'];

/** Babel's nodes, loosely: only the members that the scan looks at. */
export interface Syntax {
  type: string;
  loc: NonNullable<Program['loc']>;
  parent?: Syntax;
  name?: string;
  value?: unknown;
  computed?: boolean;
  operator?: string;
  kind?: string;
  importKind?: string;
  generator?: boolean;
  id?: Syntax;
  local?: Syntax;
  imported?: Syntax;
  exported?: Syntax;
  param?: Syntax;
  body?: Syntax;
  superClass?: Syntax;
  quasi?: Syntax;
  test?: Syntax;
  key?: Syntax;
  init?: Syntax;
  initializer?: Syntax;
  left?: Syntax;
  right?: Syntax;
  object?: Syntax;
  property?: Syntax;
  callee?: Syntax;
  source?: Syntax;
  argument?: Syntax;
  expression?: Syntax;
  consequent?: Syntax;
  alternate?: Syntax;
  discriminant?: Syntax;
  elements?: (Syntax | null)[];
  arguments?: Syntax[];
  params?: Syntax[];
  decorators?: Syntax[];
  members?: Syntax[];
  expressions?: Syntax[];
  properties?: Syntax[];
  quasis?: { value: { cooked: string } }[];
}

const WRAPPER = /^(Await|TSAs|TSNonNull|TSSatisfies|Parenthesized)Expression$/;
const TYPES_ONLY = /^TS(TypeAnnotation|InterfaceDeclaration|TypeAliasDeclaration|TypeParameter\w+)$/;

export const isMember = (node?: Syntax): boolean => node?.type.endsWith('MemberExpression') ?? false;
export const isCall = (node?: Syntax): boolean => node?.type.endsWith('CallExpression') ?? false;
export const isFunction = (node?: Syntax): boolean => node?.params !== undefined;

/** The expression inside any `await`, `as` and `!`. */
export function bare(node?: Syntax): Syntax | undefined {
  return node && WRAPPER.test(node.type) ? bare(node.argument ?? node.expression) : node;
}

export function textOf(node?: Syntax): string | undefined {
  if (node?.type === 'StringLiteral') return node.value as string;
  return node?.type === 'TemplateLiteral' && node.quasis?.length === 1 ? node.quasis[0]?.value.cooked : undefined;
}

/** The name in `a.name`, `a['name']` or `{ name: … }`. */
export function keyOf(node: Syntax): string | undefined {
  const key = node.property ?? node.key;
  return textOf(key) ?? (node.computed ? undefined : (key?.name ?? key?.id?.name));
}

/** A callee as it is written, such as `JSON.stringify`, with `()` for a call and `?` for whatever else. */
export function dottedName(node?: Syntax): string {
  if (node && isMember(node)) return `${dottedName(node.object)}.${keyOf(node) ?? '?'}`;
  return isCall(node) ? `${dottedName(node?.callee)}()` : (node?.name ?? '?');
}

/** The name of the function, method or class that a node calls. */
export function calleeName({ callee }: Syntax): string | undefined {
  return callee?.name ?? (callee?.object && keyOf(callee));
}

export function closest(node: Syntax | undefined, test: (node: Syntax) => boolean): Syntax | undefined {
  let found = node;
  while (found && !test(found)) found = found.parent;
  return found;
}

function isCode(member: unknown): member is Syntax {
  const type = typeof member === 'object' && (member as Syntax | null)?.type;
  return typeof type === 'string' && !TYPES_ONLY.test(type);
}

/** Every node that runs, parents first, each linked to its parent. */
export function nodesOf(program: Program): Syntax[] {
  const nodes: Syntax[] = [];
  const pending = [program as unknown as Syntax];
  for (let node = pending.pop(); node; node = pending.pop()) {
    nodes.push(node);
    const children: Syntax[] = [];
    for (const member of Object.values(node) as unknown[]) {
      if (Array.isArray(member)) for (const item of member.filter(isCode)) children.push(item);
      else if (member !== node.parent && isCode(member)) children.push(member);
    }
    for (const child of children.reverse()) {
      child.parent = node;
      pending.push(child);
    }
  }
  return nodes;
}
