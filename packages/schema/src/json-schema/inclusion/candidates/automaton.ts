import type { RE2JS } from 're2js';

interface Instruction {
  op: number;
  out: number;
  arg: number;
  runes: ArrayLike<number>;
  matchRune(codePoint: number): boolean;
}

/** RE2's instruction codes, and the flags of its assertions. */
const OP = { alt: 1, altMatch: 2, capture: 3, assertion: 4, fail: 5, match: 6, nop: 7, firstRune: 8 };
const AT = { start: 4, end: 8 };

const MATCHED = -1;

/** The instructions that are due to run. Once a pattern has matched, nothing that follows can undo it. */
export type Threads = number[];

/** A compiled pattern, run one character at a time. */
export class Automaton {
  readonly consumers: Instruction[];
  /** False where it has assertions other than `^` and `$`, such as `\b`, which are taken always to hold. */
  readonly isExact: boolean;
  readonly start: Threads;
  private readonly program: Instruction[];

  constructor(expression: RE2JS) {
    const { inst, start } = expression.re2().prog as { inst: Instruction[]; start: number };
    this.program = inst;
    this.start = [start];
    this.consumers = inst.filter(({ op }) => op >= OP.firstRune);
    this.isExact = inst.every(({ op, arg }) => op !== OP.assertion || arg === AT.start || arg === AT.end);
  }

  accepts(threads: Threads, isAtStart: boolean): boolean {
    return this.ready(threads, AT.end | (isAtStart ? AT.start : 0)) === undefined;
  }

  /** Gives the threads that each character leads to. */
  stepFrom(threads: Threads, isAtStart: boolean): (codePoint: number) => Threads {
    const waiting = this.ready(threads, isAtStart ? AT.start : 0);
    return (codePoint) => {
      const moved = waiting?.filter((next) => next.matchRune(codePoint));
      return moved ? [...new Set([...this.start, ...moved.map(({ out }) => out)])].sort((a, b) => a - b) : [MATCHED];
    };
  }

  /** The instructions that wait for a character, or undefined if the pattern has matched. */
  private ready(threads: Threads, position: number): Instruction[] | undefined {
    const reached = new Set(threads);
    const waiting: Instruction[] = [];
    for (const index of reached) {
      const instruction = this.program[index];
      if (!instruction || instruction.op === OP.match) return undefined;
      const { op, out, arg } = instruction;
      if (op >= OP.firstRune) waiting.push(instruction);
      else if (op === OP.alt || op === OP.altMatch) reached.add(out).add(arg);
      else if (
        op === OP.capture ||
        op === OP.nop ||
        (op === OP.assertion && (arg & (AT.start | AT.end) & ~position) === 0)
      )
        reached.add(out);
    }
    return waiting;
  }
}
