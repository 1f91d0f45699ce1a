import type { Atom, Demands, Formula, Solution } from './formula';
import { guess } from './guess';
import { solveAtoms } from './solve-atoms';
import type { Solver } from './solver';
import { tagTest } from './tag-test';
import { valuesByName } from './values-by-name';

/** Combinators can make the search exponential. Past these it gives up, with a guess. */
const MOST_STEPS = 20_000;
const MOST_CHOICES = 150;

/** Formulas of which at least one must hold. */
type Choice = Formula[];

/** Settles the choices that `goal` leaves open at one level of a value, by backtracking. */
export function search(goal: Formula[], solver: Solver): Solution | undefined {
  const f = solver.formulas;
  const held = new Set<Formula>();
  const trail: Formula[] = [];
  let steps = 0;
  /** The choice that the last failure ran out of options for. */
  let hopeless: Choice | undefined;

  /** False if it contradicts what is held already. */
  function assume(formulas: Formula[], choices: Choice[]): boolean {
    const pending = [...formulas];
    for (const formula of pending) {
      if (held.has(formula)) continue;
      if (held.has(f.not(formula))) return false;
      held.add(formula);
      trail.push(formula);
      const isNegated = formula.is === 'not';
      const inner = isNegated ? formula.part : formula;
      const signed = (part: Formula): Formula => (isNegated ? f.not(part) : part);
      if (inner.is === 'schema') pending.push(signed(f.expand(inner.node)));
      else if (!('parts' in inner)) continue;
      else if ((inner.is === 'all') === isNegated) choices.push(inner.parts.map(signed));
      else for (const part of inner.parts) pending.push(signed(part));
    }
    return true;
  }

  function demands(): Demands {
    const isAtom = (formula: Formula): formula is Atom & Formula =>
      !['schema', 'all', 'some', 'not'].includes(formula.is);
    const negated = trail.flatMap((formula) => (formula.is === 'not' ? [formula.part] : []));
    return { meet: trail.filter(isAtom), fail: negated.filter(isAtom) };
  }

  function attempt(formulas: Formula[], inherited: Choice[], depth: number): Solution | undefined {
    const mark = trail.length;
    const choices = [...inherited];
    const solution = assume(formulas, choices) ? settle(choices, depth) : undefined;
    for (const formula of trail.splice(mark)) held.delete(formula);
    return solution;
  }

  /** Whether it has a property fail what it is bound to meet. Asking that alone spares solving the whole object. */
  function isFutile(option: Formula, values: Map<string, Formula[]>): boolean {
    if (option.is !== 'not' || option.part.is !== 'property') return false;
    return !solver.solve([...(values.get(option.part.name) ?? []), f.not(option.part.value)]);
  }

  function settle(choices: Choice[], depth: number): Solution | undefined {
    solver.spend(choices.reduce((sum, choice) => sum + choice.length, trail.length));
    const viable = (choice: Choice): Formula[] => choice.filter((option) => !held.has(f.not(option)));
    const atoms = demands();
    const followsFromTag = choices.length > 1 ? tagTest(atoms.meet) : () => false;
    const open = choices.filter((choice) => !choice.some((option) => held.has(option) || followsFromTag(option)));
    hopeless = open.find((choice) => viable(choice).length === 0);
    if (hopeless) return undefined;
    if (++steps > MOST_STEPS || depth > MOST_CHOICES || solver.isSpent) return guess(null);
    const forced = open.map(viable).filter((options) => options.length === 1);
    if (forced.length > 0) return attempt(forced.flat(), open, depth + 1);
    const partial = solveAtoms(atoms, solver);
    const [first, ...rest] = open;
    if (!partial || !first) return partial;
    const values = valuesByName(atoms.meet);
    for (const option of viable(first)) {
      if (isFutile(option, values)) continue;
      const solution = attempt([option], rest, depth + 1);
      if (solution) return solution;
      // A later choice that also fails alone would fail again under every other option.
      const suspect = hopeless as Choice | undefined;
      if (suspect && rest.includes(suspect) && !attempt([], [suspect], depth + 1)) {
        hopeless = suspect;
        return undefined;
      }
    }
    hopeless = first;
    return undefined;
  }

  return attempt(goal, [], 0);
}
