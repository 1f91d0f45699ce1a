import { memoize } from '../../memoize';
import { COMMON_METHOD } from '../file-scan';
import type { Project } from '../project';
import type { ProgramIndex } from './program-index';
import type { Ref } from './ref';

/** Some values, and the files that have any of them. */
export interface Reached {
  has(ref: Ref): boolean;
  files: Set<string>;
}

/** What may be made from each value, whatever the test. */
export class Downstream {
  /** By slot, the values of its own file that a value goes into. */
  private readonly users: (Ref[] | undefined)[];
  /** By slot, the parameters that it is passed to and the results that it is returned as. Those of one name are one list. */
  private readonly crossings: (Ref[][] | undefined)[];
  private readonly linked = new Set<string>();

  constructor(
    private readonly index: ProgramIndex,
    private readonly project: Project,
  ) {
    this.users = index.bySlot();
    this.crossings = index.bySlot();
  }

  /** The values that may be made from any of `seeds`, these included. */
  of(seeds: Ref[]): Reached {
    const reached = new Uint8Array(this.index.size);
    const files = new Set<string>();
    const crossed = new Set<Ref[]>();
    const pending = [seeds];
    for (const refs of pending) {
      for (const { file, slot } of refs) {
        if (reached[slot]) continue;
        reached[slot] = 1;
        files.add(file);
        if (!this.linked.has(file)) this.link(file);
        const users = this.users[slot];
        if (users) pending.push(users);
        for (const crossing of this.crossings[slot] ?? [])
          if (crossed.size < crossed.add(crossing).size) pending.push(crossing);
      }
    }
    return { has: ({ slot }) => reached[slot] === 1, files };
  }

  private link(file: string): void {
    const { calls, functions } = this.project.scan(file);
    const cross = (id: number | null, to: Ref[]): void => {
      if (id !== null) (this.crossings[this.index.refAt(file, id).slot] ??= []).push(to);
    };
    for (const ref of this.index.valuesOf(file))
      for (const { slot } of ref.madeFrom) (this.users[slot] ??= []).push(ref);
    for (const { name, given } of calls) given?.forEach((id, place) => cross(id, this.parametersAt(name)(place)));
    for (const [name, id] of functions) if (id !== null) cross(id, this.resultsOf(name, file));
    this.linked.add(file);
  }

  private readonly parametersAt = memoize((name: string) =>
    memoize((place: number) =>
      this.index.parametersOf(name).filter(({ value }) => value.kind === 'parameter' && value.index === place),
    ),
  );

  private resultsOf(name: string, calleeFile: string): Ref[] {
    const results = this.index.resultsOf(name);
    return COMMON_METHOD.test(name)
      ? results.filter(({ file }) => this.project.visibleFrom(file).has(calleeFile))
      : results;
  }
}
