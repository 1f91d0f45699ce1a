import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Provenance, ReadsetError, sourceHash } from '@readset/contract';

/**
 * A check that refuses a contract file whose source has changed since its test ran. The project is the folder around
 * the contracts. A job that has only the contracts, or lacks a generated file, has nothing to compare.
 */
export function refuseStale(folder: string): (file: string, provenance: Provenance) => void {
  const project = dirname(folder);
  const hashes = new Map<string, string | undefined>();

  function hashOf(source: string): string | undefined {
    const path = join(project, source);
    if (!hashes.has(source)) hashes.set(source, isFile(path) ? sourceHash(readFileSync(path, 'utf8')) : undefined);
    return hashes.get(source);
  }

  return (file, { testFile, sources }) => {
    if (!isFile(join(project, testFile))) return;
    const [changed] = Object.entries(sources).find(([source, hash]) => (hashOf(source) ?? hash) !== hash) ?? [];
    if (changed === undefined) return;
    throw new ReadsetError(
      'bad-input',
      `${changed} has changed since ${testFile} recorded ${file}, so the contract may lack fields that the code now reads.\n` +
        'Run the tests again, then publish. If that test is skipped, delete its file.',
    );
  };
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}
