import { groupBy } from '@readset/contract';
import { withLazy } from '../../with-lazy';
import type { Formula, Solution } from './formulas/formula';
import type { Solver } from './solver';

/** With only these, what one property holds has no bearing on another. */
const INDEPENDENT = new Set<Formula['is']>(['schema', 'all', 'type', 'required', 'property', 'properties']);

/**
 * Finds an object that meets `given`, which is fully expanded, and fails a demand on one property. It solves for that
 * property alone, so an object of thousands is not solved again for each. Undefined where properties may interact.
 */
export function propertySolver(
  given: Formula[],
  solver: Solver,
): ((demand: Formula & { name: string }) => Solution | undefined) | undefined {
  if (!given.every(({ is }) => INDEPENDENT.has(is))) return undefined;
  const f = solver.formulas;
  const general = [f.kind('object'), ...given.filter(({ is }) => is === 'properties')];
  const byName = groupBy(given, (atom) => ('name' in atom ? atom.name : undefined));
  let smallest: Solution | undefined;

  return (demand) => {
    const own = solver.solve([...general, ...(byName.get(demand.name) ?? []), f.not(demand)]);
    const rest = own && (smallest ??= solver.solve([f.kind('object'), ...given]));
    if (!own || !rest || demand.is === 'required') return rest;
    const both = { ...own, size: own.size + rest.size, doubtful: own.doubtful || rest.doubtful };
    return withLazy(both, 'value', () => ({ ...(rest.value as object), ...(own.value as object) }));
  };
}
