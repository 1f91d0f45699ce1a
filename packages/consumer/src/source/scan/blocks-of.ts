import { closest, isFunction, type Syntax } from './syntax';

const EXIT = /^(Return|Throw|Break|Continue)Statement$/;
const ALWAYS_RUNS_ITS_PARTS = /^(?!Optional|Switch|Try|For|While|DoWhile|Class|AssignmentPattern)/;

function runsWith(node: Syntax, parent: Syntax): boolean {
  if (isFunction(node)) return false;
  if (parent.consequent) return node === parent.test;
  if (parent.type === 'LogicalExpression' || /^(&&|\|\||\?\?)=$/.test(parent.operator ?? ''))
    return node === parent.left;
  return ALWAYS_RUNS_ITS_PARTS.test(parent.type);
}

/** Divides a file into stretches that run all or not at all, so that one read shows that its neighbours ran too. */
export function blocksOf(nodes: Syntax[]): { blocks: number[]; blockOf: (node: Syntax) => number } {
  const mayExit = new Set<Syntax | undefined>();
  for (const exit of nodes.filter(({ type }) => EXIT.test(type)))
    closest(exit, (node) => isFunction(node) || mayExit.has(node) || !mayExit.add(node));

  const blocks = [0];
  const open = (before: number): number => blocks.push(before) - 1;
  const found = new Map<Syntax | undefined, number>();
  /** The block that the next part of a node is in, once an earlier part may have left. */
  const next = new Map<Syntax, number>();
  for (const node of nodes) {
    const { parent } = node;
    const around = (parent && next.get(parent)) ?? found.get(parent) ?? 0;
    found.set(node, !parent || runsWith(node, parent) ? around : open(around));
    if (parent && (mayExit.has(node) || parent.parent?.type === 'TryStatement')) next.set(parent, open(around));
  }
  return { blocks, blockOf: (node) => found.get(node) ?? 0 };
}
