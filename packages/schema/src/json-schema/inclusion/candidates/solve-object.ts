import { assemble } from '../assemble';
import type { Demands, Formula, Solution } from '../formulas/formula';
import { guess } from '../guess';
import { placeFailures } from '../place-failures';
import { PropertyRules } from './property-rules';
import { sizeRange } from './size-range';
import type { Solver } from '../solver';

const MOST_FILLERS = 200;

/** The properties that the object has, with the formulas that each one's value must meet. */
type Layout = Map<string, Formula[]>;

export function solveObject(demands: Demands, solver: Solver): Solution | undefined {
  const f = solver.formulas;
  const { min, max } = sizeRange(demands, 'Properties');
  if (min > max) return undefined;
  const rules = new PropertyRules(demands, solver);
  const start: Layout = new Map();
  const goalOf = (name: string, layout: Layout): Formula[] => layout.get(name) ?? rules.goalOf(name);

  for (const atom of demands.fail) {
    if (atom.is === 'property') start.set(atom.name, [...goalOf(atom.name, start), f.not(atom.value)]);
  }
  if ([...start.values()].some((goal) => !solver.solve(goal))) return undefined;
  for (const atom of demands.meet) if (atom.is === 'required') start.set(atom.name, goalOf(atom.name, start));

  // Names are settled first, so that the other failures can share them.
  const misnamed = demands.fail.filter((atom) => atom.is === 'propertyNames');
  const failures = [...misnamed, ...demands.fail.filter((atom) => atom.is === 'properties')];

  function* ways(failure: (typeof failures)[number], layout: Layout): Iterable<Layout> {
    for (const name of rules.namesThatFail(failure, [...layout.keys()])) {
      const goal = [...goalOf(name, layout), ...(failure.is === 'properties' ? [f.not(failure.value)] : [])];
      if (solver.solve(goal)) yield new Map(layout).set(name, goal);
    }
  }

  function finish(given: Layout): Solution | undefined {
    const layout = new Map(given);
    while (layout.size < min) {
      if (layout.size > given.size + MOST_FILLERS) return guess({});
      const name = rules.namesBeside([...layout.keys()]).find((other) => solver.solve(rules.goalOf(other)));
      if (name === undefined) return undefined;
      layout.set(name, rules.goalOf(name));
    }
    if (layout.size <= max) return assemble('object', layout, solver);
    return misnamed.length > 1 ? guess({}) : undefined;
  }

  const solution = placeFailures(failures, start, ways, finish);
  return rules.isExact ? solution : { ...(solution ?? guess({})), doubtful: true };
}
