import { formatPath, parsePath, type PathStep } from '@readset/contract';
import { memoize } from '../../memoize';
import type { Asks } from '../../tracking/read-log';
import type { NameRead } from '../file-scan';
import type { Project } from '../project';

/** What a test's asks show of the source: which of it ran, and what its values held. */
export class Witnessed {
  readonly values: { file: string; id: number; parts: PathStep[][] }[] = [];
  readonly reads = new Set<NameRead>();
  /** For each name that was asked for, the paths of the objects that were asked. */
  private readonly asked = new Map<string, Set<string>>();
  /** How many objects were asked for a name from a line that doesn't have it, as a validator asks for its keys. */
  readonly fromAfar = new Map<string, number>();
  private readonly unwritten: Asks[] = [];
  readonly blocksIn = memoize((_file: string) => new Set<number>());

  constructor(
    asks: Asks[],
    private readonly project: Project,
  ) {
    for (const ask of asks) {
      const { file, line, name, parents, positions } = ask;
      const asked = this.asked.get(name) ?? new Set();
      for (const { path } of parents) this.asked.set(name, asked.add(path));
      const reads = project.readsAt(file, line, name);
      if (reads.length === 0) {
        this.fromAfar.set(name, (this.fromAfar.get(name) ?? 0) + parents.size);
        this.unwritten.push(ask);
      }
      if (positions.size >= reads.length) for (const read of reads) this.reads.add(read);
      const places = reads.length > 0 ? reads : project.scan(file).calls.filter((call) => call.line === line);
      this.ran(file, theOnly(places.map(({ block }) => block)));
      const id = theOnly(reads.map(({ from }) => from));
      if (id !== undefined) this.values.push({ file, id, parts: [...parents].map(({ path }) => parsePath(path)) });
    }
  }

  isAsked(part: PathStep[], name: string): boolean {
    return this.asked.get(name)?.has(formatPath(part)) ?? false;
  }

  /** The names that these lines took from the payload without spelling them out. */
  takenAt(file: string, line: number, lastLine: number = line): string[] {
    return this.unwritten
      .filter((ask) => ask.file === file && line <= ask.line && ask.line <= lastLine)
      .map(({ name }) => name);
  }

  ran(file: string, block: number | undefined): void {
    if (block === undefined || this.blocksIn(file).has(block)) return;
    const { blocks } = this.project.scan(file);
    for (let at = block; !this.blocksIn(file).has(at); at = blocks[at] ?? 0) this.blocksIn(file).add(at);
  }
}

function theOnly<T>(candidates: T[]): T | undefined {
  return new Set(candidates).size === 1 ? candidates[0] : undefined;
}
