import { type Json, limits } from '@readset/contract';
import { assemble } from '../assemble';
import type { Demands, Formula, Solution } from '../formulas/formula';
import { guess } from '../guess';
import { placeFailures } from '../place-failures';
import { sizeRange } from './size-range';
import type { Solver } from '../solver';

const MOST_DISTINCT = 100;

/** What is asked of particular items, beyond what the array's schemas say. */
type Layout = { index: number; formula: Formula }[];

export function solveArray(demands: Demands, solver: Solver): Solution | undefined {
  const f = solver.formulas;
  const { min, max } = sizeRange(demands, 'Items');
  const rules = demands.meet.filter((atom) => 'index' in atom);
  const failures = demands.fail.filter((atom) => 'index' in atom);
  const isUnique = demands.meet.some(({ is }) => is === 'uniqueItems');
  const repeats = demands.fail.some(({ is }) => is === 'uniqueItems');
  /** From here on all positions are alike. */
  const tail = Math.max(0, ...[...rules, ...failures].map(({ is, index }) => (is === 'item' ? index + 1 : index)));

  const goalAt = (index: number, layout: Layout): Formula[] => [
    ...rules
      .filter((rule) => (rule.is === 'item' ? index === rule.index : index >= rule.index))
      .map(({ value }) => value),
    ...layout.filter((entry) => entry.index === index).map(({ formula }) => formula),
  ];

  function* ways(failure: (typeof failures)[number], layout: Layout): Iterable<Layout> {
    const last = failure.is === 'item' ? failure.index : Math.max(tail, ...layout.map(({ index }) => index + 1));
    for (let index = failure.index; index <= last && index < max; index++) {
      const next = [...layout, { index, formula: f.not(failure.value) }];
      if (solver.solve(goalAt(index, next))) yield next;
    }
  }

  function finish(layout: Layout): Solution | undefined {
    const length = Math.max(min, repeats ? 2 : 0, ...layout.map(({ index }) => index + 1));
    if (length > max) return undefined;
    // The items past these are like the last of them.
    const written = Math.max(limits.witnessValues, tail + 1, ...layout.map(({ index }) => index + 2));
    const goals = Array.from({ length: Math.min(length, written) }, (_, index) => goalAt(index, layout));
    const plain = arrayOf(goals);
    if (!plain) return undefined;
    if (isUnique) return (length <= MOST_DISTINCT && arrayOf(distinct(goals))) || guess([]);
    if (!repeats) return plain;
    const shared = goals.slice(-2).flat();
    return arrayOf([...goals.slice(0, -2), shared, shared]) ?? guess([]);
  }

  function arrayOf(goals: Formula[][]): Solution | undefined {
    return assemble('array', new Map(goals.map((goal, index) => [String(index), goal])), solver);
  }

  function distinct(goals: Formula[][]): Formula[][] {
    const used: Json[] = [];
    return goals.map((goal) => {
      const narrowed = used.length === 0 ? goal : [...goal, f.not(f.among(used))];
      const solution = solver.solve(narrowed);
      if (solution && solution.size <= MOST_DISTINCT) used.push(solution.value);
      return narrowed;
    });
  }

  return placeFailures(failures, [], ways, finish);
}
