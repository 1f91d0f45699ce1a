import type { Formula, Solution } from './formulas/formula';
import type { Solver } from './solver';

/** An array or an object, with a value for each of its members. */
export function assemble(
  kind: 'array' | 'object',
  members: Map<string, Formula[]>,
  solver: Solver,
): Solution | undefined {
  // All are asked for before any is missed, so that those which must wait are queued together.
  const solved = [...members.values()].map((goal) => solver.solve(goal)).filter((solution) => solution !== undefined);
  if (solved.length < members.size) return undefined;
  const values = solved.map(({ value }) => value);
  return {
    value:
      kind === 'array'
        ? values
        : Object.fromEntries([...members.keys()].map((key, index) => [key, values[index] ?? null])),
    size: solved.reduce((sum, { size }) => sum + size, 1),
    doubtful: solved.some(({ doubtful }) => doubtful),
    members,
  };
}
