import { limits } from '@readset/contract';
import type { Formula, Solution } from './formulas/formula';
import { Formulas } from './formulas/formulas';
import { search } from './search';

/** Deeper goals wait in the queue, so that a long chain of types can't overflow the stack. */
const MOST_NESTED = 24;

interface Goal {
  formulas: Formula[];
  solution?: Solution;
  /** Those that found this goal unsolved, and must be tried again once it is solved. */
  waiting: Set<Goal>;
}

/**
 * Finds a value that meets some formulas, or shows that there is none. Values are finite, so a goal counts as unsolved
 * until it is solved: each is kept once, and recursive or shared types cost their size, not their number of paths.
 */
export class Solver {
  /** By the id of a formula, which of its parts settled it when it was last evaluated. */
  readonly tellingParts = new Map<number, number>();
  private readonly goals = new Map<string, Goal>();
  private readonly queue = new Set<Goal>();
  private readonly active: Goal[] = [];
  private steps = 0;

  constructor(readonly formulas: Formulas = new Formulas()) {}

  /** From now on every search ends in a guess. Steps are counted, not time, so that each machine answers alike. */
  get isSpent(): boolean {
    return this.steps > limits.searchSteps;
  }

  spend(steps: number): void {
    this.steps += steps;
  }

  solve(formulas: Formula[]): Solution | undefined {
    const key = [...new Set(formulas.map(({ id }) => id))].sort((a, b) => a - b).join();
    let goal = this.goals.get(key);
    if (!goal) {
      goal = { formulas, waiting: new Set() };
      this.goals.set(key, goal);
      if (this.active.length < MOST_NESTED) this.attempt(goal);
      else this.queue.add(goal);
    }
    const asker = this.active.at(-1);
    if (!asker) {
      for (const queued of this.queue) {
        this.queue.delete(queued);
        this.attempt(queued);
      }
    } else if (!goal.solution) goal.waiting.add(asker);
    return goal.solution;
  }

  private attempt(goal: Goal): void {
    if (goal.solution) return;
    this.active.push(goal);
    goal.solution = search(goal.formulas, this);
    this.active.pop();
    if (goal.solution) for (const other of goal.waiting) this.queue.add(other);
  }
}
