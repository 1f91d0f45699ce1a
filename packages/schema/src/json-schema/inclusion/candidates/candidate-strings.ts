import type { Constraint } from '../../keywords';
import { satisfies } from '../../satisfies';
import { STRING_FORMATS } from '../../string-formats';
import type { Atom, Demands } from '../formulas/formula';
import { lookaheadsOf } from './lookaheads-of';
import { sizeRange } from './size-range';
import type { Candidates } from './solve-atoms';
import type { Solver } from '../solver';
import { type State, StringMachine } from './string-machine';

const MOST_STATES = 20_000;
const LONGEST = 1 << 20;

/** A shortest string that matches some patterns and not others. */
export function candidateStrings(demands: Demands, solver: Solver): Candidates {
  const { meet, fail } = demands;
  const { min, max } = sizeRange(demands, 'Length');
  if (min > max || min > LONGEST) return { values: [], isComplete: min > max };
  const excluded = new Set(
    fail.flatMap((atom) => (atom.is === 'enum' ? atom.values : [])).filter((value) => typeof value === 'string'),
  );
  const fits = (text: string): boolean =>
    meet.every((atom) => satisfies(text, atom as Constraint)) &&
    !fail.some((atom) => satisfies(text, atom as Constraint));
  const samples = meet.flatMap(
    (atom) => (atom.is === 'pattern' && STRING_FORMATS.get(atom.format ?? '')?.sample) || [],
  );
  const easy = [...samples, 'a'.repeat(min), 'a'.repeat(min + 1)].find(fits);
  if (easy !== undefined) return { values: [easy], isComplete: false };

  const met = patternsIn(meet).map(lookaheadsOf);
  const refused = [...patternsIn(fail), ...met.flatMap(({ unmatched }) => unmatched)];
  const machine = new StringMachine(
    met.flatMap(({ matched }) => matched),
    refused,
    excluded,
    solver,
  );
  let texts = new Map([[machine.start, '']]);
  /** The states that were reached by a text of at least the least length. */
  const passed = new Set<State>();
  for (let length = 0; length <= max && texts.size > 0; length++) {
    const longer = new Map<State, string>();
    for (const [state, text] of texts) {
      if (length >= min && state.isWanted) return { values: [text], isComplete: false };
      if (passed.has(state)) continue;
      if (length >= min) passed.add(state);
      for (const [next, character] of machine.movesFrom(state))
        if (!longer.has(next)) longer.set(next, text + character);
      if (machine.size > MOST_STATES || solver.isSpent) return { values: [], isComplete: false };
    }
    texts = longer;
  }
  return { values: [], isComplete: machine.isExact };
}

function patternsIn(atoms: Atom[]): string[] {
  return atoms.flatMap((atom) => (atom.is === 'pattern' ? atom.pattern : []));
}
