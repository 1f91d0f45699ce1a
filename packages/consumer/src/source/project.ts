import { existsSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { sourceHash } from '@readset/contract';
import { isReadsetFile } from '../is-readset-file';
import { memoize } from '../memoize';
import { cachedScan } from './cached-scan';
import type { FileScan, NameRead } from './file-scan';
import { resolveAlias, resolveImport } from './resolve-import';
import { isBuildOutput, isTestFile, sourceFiles } from './source-files';

function folderWith(name: string, start: string): string | undefined {
  if (existsSync(join(start, name))) return start;
  return dirname(start) === start ? undefined : folderWith(name, dirname(start));
}

/** The consumer's project: which files are its own, and what they say. */
export class Project {
  private static readonly at = memoize((root: string) => new Project(root));

  /** The nearest package, or the folder that the tests were started in if that is an application within it. */
  static readonly around = memoize((testFile: string): Project => {
    const cwd = process.cwd();
    const nearest = folderWith('package.json', dirname(testFile));
    if (!testFile.startsWith(cwd + sep)) return Project.at(nearest ?? cwd);
    if (nearest === undefined) return Project.at(cwd);
    const isInner =
      cwd.startsWith(nearest + sep) && !/^(src|lib|dist|tests?|__tests__|spec)\b/.test(relative(nearest, cwd));
    return Project.at(isInner ? cwd : nearest);
  });

  private readonly cacheFolder: string | undefined;
  private source?: string[];

  private constructor(readonly root: string) {
    const installed = folderWith('node_modules', root);
    this.cacheFolder = installed && join(installed, 'node_modules', '.cache', 'readset');
  }

  /** A path as contracts and findings show it. */
  readonly shown = memoize((file: string): string =>
    (isAbsolute(file) ? relative(this.root, file) : file).replaceAll(sep, '/'),
  );

  /** Whether a file is the consumer's own source. A workspace's linked packages are. */
  readonly owns = memoize((file: string): boolean => {
    const path = file.startsWith(this.root + sep) ? file.slice(this.root.length) : file;
    return (
      isAbsolute(file) && !path.split(/[\\/]/).includes('node_modules') && !isReadsetFile(file) && existsSync(file)
    );
  });

  private readonly read = memoize((file: string): { hash: string; scan: FileScan } => {
    const text = readFileSync(file, 'utf8');
    const hash = sourceHash(text);
    return { hash, scan: cachedScan(file, text, hash, this.cacheFolder) };
  });

  readonly scan = (file: string): FileScan => this.read(file).scan;

  /** The version of each of these files, but for tests and for what a build may write again. */
  hashesOf(files: string[]): Record<string, string> {
    const hashes: Record<string, string> = {};
    for (const file of files.toSorted()) if (this.isHandWritten(file)) hashes[this.shown(file)] = this.read(file).hash;
    return hashes;
  }

  private readonly isHandWritten = memoize(
    (file: string) => !isTestFile(this.shown(file)) && !isBuildOutput(this.shown(file)),
  );

  readonly importsOf = memoize((file: string): string[] =>
    this.scan(file).imports.flatMap((specifier) => resolveImport(specifier, file, this)),
  );

  readonly aliased = memoize((specifier: string): string[] => resolveAlias(specifier, this));

  /** The files whose exports one can name: itself, its imports, and those that these only export again. */
  readonly visibleFrom = memoize((file: string): Set<string> => {
    const found = new Set([file]);
    for (const each of found)
      if (each === file || this.scan(each).functions.length === 0)
        for (const imported of this.importsOf(each)) found.add(imported);
    return found;
  });

  readonly usersOf = memoize((file: string): string[] =>
    this.allSource().filter((other) => this.visibleFrom(other).has(file)),
  );

  private readonly readsByLine = memoize((file: string) => {
    const lines = memoize((_line: number): NameRead[] => []);
    for (const read of this.scan(file).reads) if (!read.indirect) lines(read.line).push(read);
    return lines;
  });

  readsAt(file: string, line: number, name: string): NameRead[] {
    return this.readsByLine(file)(line).filter((read) => read.name === name);
  }

  /** Every source file but the tests. */
  allSource(): string[] {
    this.source ??= sourceFiles(this.root).filter((file) => this.owns(file) && !isTestFile(this.shown(file)));
    return this.source;
  }
}
