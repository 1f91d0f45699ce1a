import { compilePattern } from '../compile-pattern';
import type { Constraint } from '../keywords';
import { satisfies } from '../satisfies';
import { STRING_FORMATS } from '../string-formats';
import { Automaton, type Threads } from './automaton';
import type { Atom, Demands } from './formula';
import { lookaheadsOf } from './lookaheads-of';
import { sizeRange } from './size-range';
import type { Candidates } from './solve-atoms';
import type { Solver } from './solver';

const MOST_STATES = 20_000;
const LONGEST = 1 << 20;
/** In the order in which they make a readable example. */
const PLAIN = 'abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-_. ';

/** A shortest string that matches some patterns and not others, by running them all side by side. */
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
  const wanted = automataOf(met.flatMap(({ matched }) => matched));
  const automata = [...wanted, ...automataOf([...patternsIn(fail), ...met.flatMap(({ unmatched }) => unmatched)])];
  const alphabet = alphabetOf(automata, [...excluded]);
  const prefixes = new Set([...excluded].flatMap((word) => word.split('').map((_, index) => word.slice(0, index + 1))));
  const isExact = automata.every((automaton) => automaton.isExact);
  const seen = new Set<string>();
  const queue = [{ text: '', length: 0, threads: automata.map(({ start }) => start) }];
  for (const { text, length, threads } of queue) {
    const at = (index: number): Threads => threads[index] ?? [];
    const isWanted = automata.every(
      (automaton, index) => automaton.accepts(at(index), length === 0) === index < wanted.length,
    );
    if (isWanted && length >= min && !excluded.has(text)) return { values: [text], isComplete: false };
    solver.spend(alphabet.length * threads.reduce((sum, { length }) => sum + length, 1));
    if (seen.size > MOST_STATES || solver.isSpent) return { values: [], isComplete: false };
    for (const codePoint of length < max ? alphabet : []) {
      const longer = text + String.fromCodePoint(codePoint);
      const moved = automata.map((automaton, index) => automaton.step(at(index), length === 0, codePoint));
      const state = `${Math.min(length + 1, min)} ${moved.join(';')} ${prefixes.has(longer) ? longer : ''}`;
      if (!seen.has(state)) queue.push({ text: longer, length: length + 1, threads: moved });
      seen.add(state);
    }
  }
  return { values: [], isComplete: isExact };
}

function patternsIn(atoms: Atom[]): string[] {
  return atoms.flatMap((atom) => (atom.is === 'pattern' ? atom.pattern : []));
}

function automataOf(patterns: string[]): Automaton[] {
  return patterns.flatMap((pattern) => compilePattern(pattern) ?? []).map((expression) => new Automaton(expression));
}

/** One character for each class that the patterns and the excluded words can tell apart. */
function alphabetOf(automata: Automaton[], words: string[]): number[] {
  const codePoints = (text: string): number[] => Array.from(text, (character) => character.codePointAt(0) ?? 0);
  const consumers = automata.flatMap((automaton) => automaton.consumers);
  const inWords = new Set(codePoints(words.join('')));
  const edges = new Set([...consumers.flatMap(({ runes }) => Array.from(runes)), ...inWords]);
  // RE2 stores a class such as [Éé] as one letter, to be matched in either case.
  const cased = [...edges].flatMap((edge) => [edge, ...codePoints(String.fromCodePoint(edge).toLowerCase())]);
  const classes = new Map<string, number>();
  for (const codePoint of new Set([...codePoints(PLAIN), ...cased.flatMap((edge) => [edge, edge + 1, edge - 1])])) {
    if (codePoint < 0 || codePoint > 0x10ffff || (codePoint >= 0xdc00 && codePoint <= 0xdfff)) continue;
    const signature = inWords.has(codePoint)
      ? `=${codePoint}`
      : consumers.map((next) => Number(next.matchRune(codePoint))).join('');
    if (!classes.has(signature)) classes.set(signature, codePoint);
  }
  return [...classes.values()];
}
