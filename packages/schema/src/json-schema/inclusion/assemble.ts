import type { Formula, Solution } from './formula';
import type { Solver } from './solver';

/** An array or an object, with a value for each of its members. */
export function assemble(
  kind: 'array' | 'object',
  members: Map<string, Formula[]>,
  solver: Solver,
): Solution | undefined {
  // All are asked for before any is missed, so that those which must wait are queued together.
  const solved = [...members].map(([key, goal]) => ({ key, ...solver.solve(goal) }));
  if (solved.some(({ value }) => value === undefined)) return undefined;
  const entries = solved.map(({ key, value = null }) => [key, value] as const);
  return {
    value: kind === 'array' ? entries.map(([, value]) => value) : Object.fromEntries(entries),
    size: solved.reduce((sum, { size = 0 }) => sum + size, 1),
    doubtful: solved.some(({ doubtful }) => doubtful),
    members,
  };
}
