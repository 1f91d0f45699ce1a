import type { Json } from '@readset/contract';
import { Solver } from '../inclusion/solver';
import type { Kind } from '../keywords';
import type { SchemaNode } from '../schema-node';

const LARGEST = 1000;

/** A smallest value of one kind that fits all of `nodes`. Undefined where there is none, or only a huge one. */
export function smallestValue(nodes: SchemaNode[], kind: Kind): Json | undefined {
  const solver = new Solver();
  const f = solver.formulas;
  const solution = solver.solve([f.kind(kind), ...nodes.map((node) => f.of(node))]);
  return solution && solution.size <= LARGEST ? solution.value : undefined;
}
