import { DecimalScale } from '../../decimal-scale';
import type { Atom, Demands } from '../formulas/formula';
import type { Candidates } from './solve-atoms';

const TRIES = 32;

/** The multiples nearest to zero that lie within the bounds. */
export function candidateNumbers(kind: 'integer' | 'fraction', { meet, fail }: Demands): Candidates {
  const scale = new DecimalScale([...meet, ...fail].flatMap((atom) => ('limit' in atom ? [atom.limit] : [])));
  const limits = (atoms: Atom[], is: Atom['is'], shift = 0n): bigint[] =>
    atoms.flatMap((atom) => (atom.is === is && 'limit' in atom ? [scale.units(atom.limit) + shift] : []));
  const ascending = (a: bigint, b: bigint): number => Number(a - b);
  const lows = [
    limits(meet, 'minimum'),
    limits(meet, 'exclusiveMinimum', 1n),
    limits(fail, 'maximum', 1n),
    limits(fail, 'exclusiveMaximum'),
  ];
  const highs = [
    limits(meet, 'maximum'),
    limits(meet, 'exclusiveMaximum', -1n),
    limits(fail, 'minimum', -1n),
    limits(fail, 'exclusiveMinimum'),
  ];
  const low = lows.flat().sort(ascending).at(-1);
  const high = highs.flat().sort(ascending).at(0);

  const one = scale.units(1);
  const divisors = [...limits(meet, 'multipleOf'), ...(kind === 'integer' ? [one] : [])];
  const forbidden = [...limits(fail, 'multipleOf'), ...(kind === 'fraction' ? [one] : [])];
  const step = divisors.reduce((a, b) => (a / gcd(a, b)) * b, 1n);
  if (forbidden.some((divisor) => step % divisor === 0n)) return { values: [], isComplete: true };

  const tries = fail.reduce((sum, atom) => sum + (atom.is === 'enum' ? atom.values.length : 0), TRIES);
  const near = low !== undefined && low > 0n ? low : high !== undefined && high < 0n ? high : 0n;
  const multiples = (of: bigint, count: number): bigint[] =>
    Array.from(
      { length: 2 * count },
      (_, turn) => (near / of + BigInt(turn % 2 ? (turn + 1) / 2 : -turn / 2)) * of,
    ).filter((units) => (low === undefined || units >= low) && (high === undefined || units <= high));
  const found = multiples(step, tries);
  // With no divisor there are numbers between the steps too, unless the bounds leave one at most.
  const isComplete =
    divisors.length > 0 ? found.length < tries - 2 : low !== undefined && high !== undefined && low >= high;
  const halves = divisors.length > 0 ? [] : multiples(one / 2n, 3);
  return { values: [...halves, ...found].map((units) => scale.number(units)), isComplete };
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}
