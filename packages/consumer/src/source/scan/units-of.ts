import type { Unit } from '../file-scan';
import { dottedName, isCall, isFunction, type Syntax, textOf } from './syntax';

const SUITE = /^[xf]?(describe|suite|context)\b|^test\.describe\b/;
const TEST = /^[xf]?(it|test|specify)\b/;

interface Context {
  unit: number;
  inFunction: boolean;
  /** The titles of the suites around it; absent where one of them is computed. */
  titles?: string[];
}

/** Divides a file into units, so that one test's code can be told from the next one's. */
export function unitsOf(
  nodes: Syntax[],
  blockOf: (node: Syntax) => number,
): { units: Unit[]; unitOf: (node: Syntax) => number } {
  const units: Unit[] = [{ from: 0, to: Number.MAX_SAFE_INTEGER, uses: [] }];
  const uses = [new Set<string>()];
  const contexts = new Map<Syntax | undefined, Context>([[undefined, { unit: 0, inFunction: false, titles: [] }]]);

  function open(node: Syntax, facts: Partial<Unit>): number {
    uses.push(new Set());
    return units.push({ from: node.loc.start.line, to: node.loc.end.line, uses: [], ...facts }) - 1;
  }

  function contextOf(node: Syntax, outer: Context): Context {
    if (!isFunction(node)) {
      const declares = !outer.inFunction && /^(VariableDeclarator|ClassDeclaration)$/.test(node.type);
      return declares ? { ...outer, unit: open(node, { name: node.id?.name }) } : outer;
    }
    const call = isCall(node.parent) ? node.parent : undefined;
    const callee = dottedName(call?.callee);
    const title = callee.includes('()') ? undefined : textOf(call?.arguments?.[0]);
    const titles = title === undefined ? undefined : outer.titles?.concat(title);
    if (SUITE.test(callee)) return { ...outer, inFunction: false, titles };
    if (TEST.test(callee)) return { unit: open(node, { title: titles?.join(' > ') }), inFunction: true };
    if (callee.endsWith('.executeTest')) {
      return { unit: open(node, { calledAt: call?.callee?.loc.end.line, block: blockOf(node) }), inFunction: true };
    }
    if (outer.inFunction) return outer;
    return { unit: open(node, { name: units[outer.unit]?.name ?? node.id?.name }), inFunction: true };
  }

  for (const node of nodes) {
    const context = contextOf(node, contexts.get(node.parent) as Context);
    contexts.set(node, context);
    const isLabel = !node.parent?.computed && (node.parent?.property === node || node.parent?.key === node);
    if (typeof node.name === 'string' && !isLabel) uses[context.unit]?.add(node.name);
  }
  units.forEach((unit, index) => (unit.uses = [...(uses[index] ?? [])]));
  return { units, unitOf: (node) => contexts.get(node)?.unit ?? 0 };
}
