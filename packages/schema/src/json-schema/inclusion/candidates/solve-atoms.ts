import { type Json, limits } from '@readset/contract';
import type { Constraint, Kind } from '../../keywords';
import { kindOf } from '../../kind-of';
import { satisfies } from '../../satisfies';
import { candidateNumbers } from './candidate-numbers';
import { candidateStrings } from './candidate-strings';
import { type Demands, KINDS_AFFECTED, type Solution } from '../formulas/formula';
import { guess } from '../guess';
import { sizeRange } from './size-range';
import { solveArray } from './solve-array';
import { solveObject } from './solve-object';
import type { Solver } from '../solver';

/** Values to try. If `isComplete` and none of them fits, nothing does. */
export interface Candidates {
  values: Json[];
  isComplete: boolean;
}

/** A smallest value of one kind that meets and fails the given atoms, which allow that kind. */
export function solveAtoms(kind: Kind, { meet, fail }: Demands, solver: Solver): Solution | undefined {
  const demands = { meet: meet.filter((atom) => KINDS_AFFECTED[atom.is].includes(kind)), fail };
  const listed = demands.meet.find((atom) => atom.is === 'enum');
  if (kind === 'array' || kind === 'object') {
    const solution = listed ? undefined : (kind === 'array' ? solveArray : solveObject)(demands, solver);
    const isOpaque = [...demands.meet, ...demands.fail].some(({ is }) => is === 'opaque');
    return solution && isOpaque ? { ...solution, doubtful: true } : solution;
  }
  const tooLong = kind === 'string' && !listed ? longString(demands) : undefined;
  if (tooLong) return tooLong;
  const { values, isComplete } = listed
    ? { values: listed.values, isComplete: true }
    : candidates(kind, demands, solver);
  let doubtful = isComplete ? undefined : guess(kind === 'string' ? '' : 0);
  for (const value of values.filter((candidate) => kindOf(candidate) === kind)) {
    const met = demands.meet.map((atom) => satisfies(value, atom as Constraint));
    const failed = demands.fail.map((atom) => satisfies(value, atom as Constraint));
    if (met.includes(false) || failed.includes(true)) continue;
    if (![...met, ...failed].includes(undefined)) return { value, size: 1, doubtful: false };
    doubtful = guess(value);
  }
  return doubtful;
}

/** Where only its length is asked for, a string that is too long to show surely exists, and needs no search. */
function longString(demands: Demands): Solution | undefined {
  const { min, max } = sizeRange(demands, 'Length');
  const isPlain = ![...demands.meet, ...demands.fail].some(({ is }) => is === 'pattern');
  if (!isPlain || min <= limits.witnessValues || min > max) return undefined;
  return { value: 'a'.repeat(Math.min(min, limits.fileBytes)), size: min, doubtful: false };
}

function candidates(kind: Kind, demands: Demands, solver: Solver): Candidates {
  if (kind === 'string') return candidateStrings(demands, solver);
  if (kind === 'integer' || kind === 'fraction') return candidateNumbers(kind, demands);
  return { values: [null, false, true], isComplete: true };
}
