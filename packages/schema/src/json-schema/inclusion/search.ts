import { limits } from '@readset/contract';
import { KINDS, type Kind } from '../keywords';
import { Choice } from './choice';
import { type Demands, type Formula, KINDS_AFFECTED, type Solution } from './formulas/formula';
import { guess } from './guess';
import { KnownValue } from './known-value';
import { Outline } from './outline';
import { solveAtoms } from './candidates/solve-atoms';
import type { Solver } from './solver';
import { valuesByName } from './values-by-name';

/** Combinators can make the search exponential. Past these it gives up, with a guess. */
const MOST_STEPS = 20_000;
const MOST_CHOICES = 150;
/** What building a value costs, beside evaluating a formula. */
const STEPS_PER_ATOM = 4;

/**
 * Finds a value that meets `goal` at one level. It builds the smallest that meets the atoms, and backtracks only over
 * the choices which that value fails, so those that have no bearing on the goal cost nothing.
 */
export function search(goal: Formula[], solver: Solver): Solution | undefined {
  const f = solver.formulas;
  const held = new Set<Formula>();
  const trail: Formula[] = [];
  const demands: Demands = { meet: [], fail: [] };
  let steps = 0;
  /** The choice that the last failure ran out of options for. */
  let hopeless: Choice | undefined;

  /** False if it contradicts what is held already. */
  function assume(formulas: Formula[], choices: Choice[]): boolean {
    const pending = [...formulas];
    for (const formula of pending) {
      solver.spend(1);
      if (held.has(formula)) continue;
      if (held.has(f.not(formula))) return false;
      held.add(formula);
      trail.push(formula);
      const isNegated = formula.is === 'not';
      const inner = isNegated ? formula.part : formula;
      const signed = (part: Formula): Formula => (isNegated ? f.not(part) : part);
      if (inner.is === 'schema') pending.push(signed(f.expand(inner)));
      else if (inner.is === (isNegated ? 'some' : 'all')) for (const part of inner.parts) pending.push(signed(part));
      else if ('parts' in inner) choices.push(new Choice(formula, inner, f));
      else if (inner.is !== 'not') demands[isNegated ? 'fail' : 'meet'].push(inner);
    }
    return true;
  }

  function attempt(kind: Kind, formulas: Formula[], inherited: Choice[], depth: number): Solution | undefined {
    const [mark, met, failed] = [trail.length, demands.meet.length, demands.fail.length];
    const choices = [...inherited];
    const solution = assume(formulas, choices) ? settle(kind, choices, depth) : undefined;
    for (const formula of trail.splice(mark)) held.delete(formula);
    [demands.meet.length, demands.fail.length] = [met, failed];
    return solution;
  }

  function settle(kind: Kind, choices: Choice[], depth: number): Solution | undefined {
    hopeless = undefined;
    if (!allows(demands, kind)) return undefined;
    solver.spend(STEPS_PER_ATOM * (demands.meet.length + demands.fail.length + 1));
    if (++steps > MOST_STEPS || depth > MOST_CHOICES || solver.isSpent) return guess(null);
    if (choices.length === 0) return solveAtoms(kind, demands, solver);

    const outline = new Outline(kind, demands, held, solver);
    const open: Choice[] = [];
    for (const choice of choices) {
      const truth = outline.byParts(choice.formula);
      if (truth === undefined) open.push(choice);
      if (truth !== false) continue;
      hopeless = choice;
      return undefined;
    }
    const forced = open.flatMap((choice) => choice.forced(outline));
    if (forced.length > 0) return attempt(kind, forced, open, depth + 1);

    const smallest = solveAtoms(kind, demands, solver);
    if (!smallest || open.length === 0) return smallest;
    const isWhole = smallest.size <= limits.witnessValues;
    const value = isWhole ? new KnownValue(smallest.value, solver) : outline;
    const unmet = open.filter((choice) => value.byParts(choice.formula) !== true);
    // A guess that meets them all may yet be ruled out by one of them.
    const choice = firstToMake(unmet.length === 0 && smallest.doubtful ? open : unmet, open);
    if (choice) return branch(kind, choice, choice.options(outline, value), open, depth);
    // The schemas that it happens to fit must be held too, since they say what else its members could be.
    const stated = open.flatMap((met) => met.fitted(value));
    const stating = stated.length > 0 ? attempt(kind, stated, open, depth + 1) : undefined;
    return stating?.doubtful === false ? stating : smallest;
  }

  function branch(kind: Kind, choice: Choice, options: Formula[], open: Choice[], depth: number): Solution | undefined {
    const values = valuesByName(demands.meet);
    for (const option of options) {
      if (isFutile(option, values)) continue;
      const solution = attempt(kind, [option], open, depth + 1);
      if (solution) return solution;
      // A later choice that also fails alone would fail again under every other option.
      const suspect = hopeless as Choice | undefined;
      if (suspect && suspect !== choice && open.includes(suspect) && !attempt(kind, [], [suspect], depth + 1)) {
        hopeless = suspect;
        return undefined;
      }
    }
    hopeless = choice;
    return undefined;
  }

  /** Whether it has a property fail what it is bound to meet. Asking that alone spares solving the whole object. */
  function isFutile(option: Formula, values: Map<string, Formula[]>): boolean {
    if (option.is !== 'not' || option.part.is !== 'property') return false;
    return !solver.solve([...(values.get(option.part.name) ?? []), f.not(option.part.value)]);
  }

  const choices: Choice[] = [];
  let doubtful: Solution | undefined;
  for (const kind of assume(goal, choices) ? KINDS : []) {
    const solution = settle(kind, choices, 0);
    if (solution?.doubtful === false) return solution;
    doubtful ??= solution;
  }
  return doubtful;
}

function allows({ meet, fail }: Demands, kind: Kind): boolean {
  return (
    meet.every((atom) => atom.is !== 'type' || atom.kinds.includes(kind)) &&
    fail.every((atom) => (atom.is === 'type' ? !atom.kinds.includes(kind) : KINDS_AFFECTED[atom.is].includes(kind)))
  );
}

/** Each way to fail one schema names a fault, and each variant a shape, which leaves few other choices that matter. */
function firstToMake(unmet: Choice[], open: Choice[]): Choice | undefined {
  if (unmet.length === 0) return undefined;
  const faults = open.filter(({ isFault }) => isFault);
  if (faults.length === 1) return faults[0];
  return unmet.find(({ isUnion }) => isUnion) ?? unmet.find(({ isFault }) => isFault) ?? unmet[0];
}
