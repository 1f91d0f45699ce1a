import type { Solution } from './formulas/formula';
import { guess } from './guess';

const MOST_STEPS = 2000;

/**
 * Some demands are met by any one member of a container, such as "an item is not a string". This tries each of them
 * at each member that `ways` offers, and returns the first layout that `finish` can complete.
 */
export function placeFailures<Failure, Layout>(
  failures: Failure[],
  start: Layout,
  ways: (failure: Failure, layout: Layout) => Iterable<Layout>,
  finish: (layout: Layout) => Solution | undefined,
): Solution | undefined {
  let steps = 0;
  function place(index: number, layout: Layout): Solution | undefined {
    const failure = failures[index];
    if (failure === undefined) return finish(layout);
    if (++steps > MOST_STEPS) return guess(null);
    for (const next of ways(failure, layout)) {
      const solution = place(index + 1, next);
      if (solution) return solution;
    }
    return undefined;
  }
  return place(0, start);
}
