import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GitSnapshot } from './git-snapshot';

/** The project as it was. */
export interface EarlierProject {
  root: string;
  isFolder: boolean;
  /** The path that one of today's files had then, or undefined if it was not there. */
  pathOf(file: string): string | undefined;
}

/** Calls `read` with the folder `against`, or else with a copy of `projectDir` as it was at that git ref. */
export function readAgainst<T>(against: string, projectDir: string, read: (earlier: EarlierProject) => T): T {
  const isFolder = statSync(against, { throwIfNoEntry: false })?.isDirectory() ?? false;
  const snapshot = isFolder ? undefined : new GitSnapshot(against, projectDir);
  const root = snapshot?.root ?? against;
  try {
    return read({
      root,
      isFolder,
      pathOf: (file) => (existsSync(join(root, file)) ? file : snapshot?.formerPath(file)),
    });
  } finally {
    snapshot?.remove();
  }
}
