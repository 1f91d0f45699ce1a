import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ReadsetError } from '@readset/contract';

const SCHEMA_OR_CONFIG = /\.(avsc|proto|jsonc?|ya?ml)$/i;
const SYMBOLIC_LINK_MODE = '120000';

/** Writes out the ref's schemas and configuration through an index of its own, so the checkout is never touched. */
function exportRef(ref: string, projectDir: string, scratch: string): string {
  const { spawnSync } = require('node:child_process') as typeof import('node:child_process');
  const env = { ...process.env, GIT_INDEX_FILE: join(scratch, 'index') };
  const git = (cwd: string, args: string[], input?: string): string => {
    const { status, stdout, stderr, error } = spawnSync('git', args, {
      cwd,
      env,
      input,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    if (status === 0) return stdout;
    throw new ReadsetError(
      'usage',
      `--against ${ref} is not a folder, and git can't read it (${error?.message ?? stderr.trim()}). ` +
        'A CI often clones one branch only: fetch the other, and name it like origin/main.',
    );
  };

  const [top = '', prefix = ''] = git(projectDir, ['rev-parse', '--show-toplevel', '--show-prefix']).split('\n');
  git(top, ['read-tree', git(top, ['rev-parse', '--verify', '--end-of-options', `${ref}^{tree}`]).trim()]);
  // The whole repository, since a project may take its schemas from a folder beside it.
  const files = git(top, ['ls-files', '--stage', '-z'])
    .split('\0')
    .filter((entry) => SCHEMA_OR_CONFIG.test(entry) || entry.startsWith(SYMBOLIC_LINK_MODE))
    .map((entry) => `${entry.slice(entry.indexOf('\t') + 1)}\0`);
  const tree = join(scratch, 'tree');
  git(top, ['checkout-index', `--prefix=${tree}/`, '--stdin', '-z'], files.join(''));
  return join(tree, prefix);
}

/** Calls `read` with the folder `against`, or else with a copy of `projectDir` as it was at that git ref. */
export function readAgainst<T>(against: string, projectDir: string, read: (root: string) => T): T {
  if (statSync(against, { throwIfNoEntry: false })?.isDirectory()) return read(against);
  const scratch = mkdtempSync(join(tmpdir(), 'readset-against-'));
  try {
    return read(exportRef(against, projectDir, scratch));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
