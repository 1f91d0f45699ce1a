import { compilePattern } from '../../compile-pattern';
import { Automaton, type Threads } from './automaton';
import type { Solver } from '../solver';

/** In the order in which they make a readable example. */
const PLAIN = 'abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-_. ';
/** What moving one thread costs, in the solver's steps. */
const STEPS_PER_THREAD = 4;

/** Where all the patterns stand after some text. */
export interface State {
  isWanted: boolean;
  isAtStart: boolean;
  threads: Threads[];
  /** The text so far, while it may yet become an excluded word. */
  prefix?: string;
  moves?: Map<State, string>;
}

/** Runs patterns side by side, to tell the texts that match all the `wanted`, none of the `refused`, and are no `excluded` word. */
export class StringMachine {
  readonly start: State;
  readonly isExact: boolean;
  private readonly automata: Automaton[];
  private readonly wantedCount: number;
  private readonly alphabet: number[];
  private readonly prefixes: Set<string>;
  private readonly states = new Map<string, State>();

  constructor(
    wanted: string[],
    refused: string[],
    private readonly excluded: Set<string>,
    private readonly solver: Solver,
  ) {
    const matched = automataOf(wanted);
    const words = [...excluded];
    this.wantedCount = matched.length;
    this.automata = [...matched, ...automataOf(refused)];
    this.isExact = this.automata.every(({ isExact }) => isExact);
    this.alphabet = alphabetOf(this.automata, words);
    this.prefixes = new Set(words.flatMap((word) => word.split('').map((_, index) => word.slice(0, index + 1))));
    this.start = this.stateOf(
      this.automata.map(({ start }) => start),
      '',
    );
  }

  get size(): number {
    return this.states.size;
  }

  /** Each state that one more character leads to, with the most readable such character. */
  movesFrom(state: State): Map<State, string> {
    state.moves ??= this.findMoves(state);
    this.solver.spend(state.moves.size);
    return state.moves;
  }

  private findMoves({ threads, isAtStart, prefix }: State): Map<State, string> {
    this.solver.spend(STEPS_PER_THREAD * this.alphabet.length * (threads.flat().length + 1));
    const steps = this.automata.map((automaton, index) => automaton.stepFrom(threads[index] ?? [], isAtStart));
    const moves = new Map<State, string>();
    for (const codePoint of this.alphabet) {
      const character = String.fromCodePoint(codePoint);
      const isPrefix = prefix !== undefined && this.prefixes.has(prefix + character);
      const next = this.stateOf(
        steps.map((step) => step(codePoint)),
        isPrefix ? prefix + character : undefined,
      );
      if (!moves.has(next)) moves.set(next, character);
    }
    return moves;
  }

  private stateOf(threads: Threads[], prefix: string | undefined): State {
    const key = `${threads.join(';')}${prefix === undefined ? '' : ` ${prefix}`}`;
    const known = this.states.get(key);
    if (known) return known;
    const isAtStart = prefix === '';
    const isWanted =
      (prefix === undefined || !this.excluded.has(prefix)) &&
      this.automata.every(
        (automaton, index) => automaton.accepts(threads[index] ?? [], isAtStart) === index < this.wantedCount,
      );
    const state = { isWanted, isAtStart, threads, prefix };
    this.states.set(key, state);
    return state;
  }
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
