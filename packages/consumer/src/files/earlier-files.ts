import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { memoize } from '../memoize';
import type { Project } from '../source/project';
import type { TestSite } from '../source/test-site';
import { type FileName, parseFileName, testFileId, testId, UNTITLED } from './file-name';
import { isFilteredRun } from './runner';

function modified(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** The test file that a contract file names, unless another worker has just removed it. */
function writerOf(path: string): string | undefined {
  try {
    return JSON.parse(readFileSync(path, 'utf8')).interactions[0].comments.readset.testFile;
  } catch {
    return undefined;
  }
}

/** What earlier runs left in a contracts folder, as one test file finds it. */
export class EarlierFiles {
  private readonly own: FileName[];
  private readonly filtered: boolean;
  private readonly cleared = new Set<string>();

  /** Removes the files of tests that are no longer in the source, whichever test file they were in. */
  constructor(
    private readonly folder: string,
    { project, file }: TestSite,
  ) {
    const names = existsSync(folder) ? readdirSync(folder).flatMap((name) => parseFileName(name) ?? []) : [];
    const writtenBy = memoize((_id: string): FileName[] => []);
    for (const name of names) writtenBy(name.testFile).push(name);
    for (const id of new Set(names.map(({ testFile }) => testFile))) this.removeDeleted(writtenBy(id), project);

    this.own = writtenBy(testFileId(project, project.shown(file)));
    this.filtered = this.own.length > 0 && isFilteredRun(file);
    // An edit may have renamed the consumer itself.
    if (!this.filtered) this.remove(this.own.filter(({ name }) => modified(join(folder, name)) < modified(file)));
  }

  /** Removes what this run is about to replace: the whole test file's interactions, or in a filtered run one test's. */
  makeWayFor(prefix: string, test: string): void {
    const scope = this.filtered ? prefix + test : prefix;
    if (this.cleared.has(scope) || (this.filtered && test === UNTITLED)) return;
    this.cleared.add(scope);
    this.remove(this.own.filter((file) => file.name.startsWith(prefix) && (!this.filtered || file.test === test)));
  }

  private removeDeleted(files: FileName[], project: Project): void {
    const [first] = files;
    const shown = first && writerOf(join(this.folder, first.name));
    if (typeof shown !== 'string' || testFileId(project, shown) !== first?.testFile) return;
    const testFile = resolve(project.root, shown);
    if (!existsSync(testFile)) return this.remove(files);
    const titled = new Set(project.scan(testFile).units.map(({ title }) => testId(title)));
    const mayHaveContracts =
      readFileSync(testFile, 'utf8').includes('executeTest') || project.importsOf(testFile).length > 0;
    this.remove(files.filter(({ test }) => !mayHaveContracts || !titled.has(test)));
  }

  private remove(files: FileName[]): void {
    for (const { name } of files) rmSync(join(this.folder, name), { force: true });
  }
}
