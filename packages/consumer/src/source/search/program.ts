import { memoize } from '../../memoize';
import { COMMON_METHOD } from '../file-scan';
import type { Project } from '../project';
import type { ProgramIndex } from './program-index';
import type { Ref } from './ref';

/** What the functions of one name return, and whether the source has any. */
interface Returns {
  refs: Ref[];
  isDefined: boolean;
}

function returnsOfAll(functions: { returns?: Ref }[]): Returns {
  return { refs: functions.flatMap(({ returns }) => returns ?? []), isDefined: functions.length > 0 };
}

/** Some files, joined by the names of their functions. Where a search is cut short, the first of `files` are in it. */
export class Program {
  readonly requests: ProgramIndex['requests'];
  readonly callsOf = memoize((name: string) => this.inOrder(this.index.callsOf(name)));
  private readonly ranks: Map<string, number>;

  constructor(
    readonly files: string[],
    readonly index: ProgramIndex,
    private readonly project: Project,
  ) {
    this.ranks = new Map(files.map((file, rank) => [file, rank]));
    this.requests = this.inOrder(index.requests);
  }

  /** What a function returns, by its name and then the file that calls it. */
  readonly returnsOf = memoize((name: string): ((file: string) => Returns) => {
    const functions = this.inOrder(this.index.functionsNamed(name));
    if (COMMON_METHOD.test(name))
      return memoize((caller) =>
        returnsOfAll(functions.filter(({ file }) => this.project.visibleFrom(caller).has(file))),
      );
    const returns = returnsOfAll(functions);
    return () => returns;
  });

  private inOrder<T extends { file: string }>(places: T[]): T[] {
    const rankOf = ({ file }: T): number => this.ranks.get(file) ?? 0;
    const isInOrder = places.every((place, at) => at === 0 || rankOf(places[at - 1] as T) <= rankOf(place));
    return isInOrder ? places : places.toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}
