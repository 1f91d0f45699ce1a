import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, relative, sep } from 'node:path';
import { ReadsetError } from '@readset/contract';
import { lendPackages } from './lend-packages';

const SCHEMA_OR_CONFIG = /\.(avsc|proto|jsonc?|ya?ml)$/i;
const LOCK_FILES = ['*package-lock.json', '*npm-shrinkwrap.json', '*pnpm-lock.yaml', '*yarn.lock', '*bun.lock'];
const SYMBOLIC_LINK_MODE = '120000';
const SUBMODULE_MODE = '160000';

/** A temporary copy of a repository's schemas and configuration, as they were at a ref. */
export class GitSnapshot {
  /** The project's folder in the copy. */
  readonly root: string;
  readonly #scratch = mkdtempSync(join(tmpdir(), 'readset-against-'));
  readonly #top: string;
  readonly #prefix: string;
  readonly #tree: string;

  constructor(
    private readonly ref: string,
    projectDir: string,
  ) {
    try {
      const place = this.#git(projectDir, ['rev-parse', '--show-toplevel', '--show-prefix']);
      [this.#top = '', this.#prefix = ''] = place.split('\n');
      this.#tree = this.#treeOf(ref);
      // The whole repository, since a project may take its schemas from a folder beside it.
      const copy = join(this.#scratch, 'tree');
      this.#writeOut(this.#top, this.#tree, copy);
      this.root = join(copy, this.#prefix);
      const changes = this.#git(this.#top, ['diff-index', '-U0', this.#tree, '--', '*package.json', ...LOCK_FILES]);
      lendPackages(this.#top, copy, this.#prefix, changes);
    } catch (error) {
      this.remove();
      throw error;
    }
  }

  /** What one of today's files was called, if git sees that it has moved. Both paths are from the project. */
  formerPath(path: string): string | undefined {
    const today = posix.join(this.#prefix, path.replaceAll(sep, '/'));
    const renames = this.#git(this.#top, ['diff-index', '-M', '--diff-filter=R', '--name-status', '-z', this.#tree]);
    const [, former] = [...renames.matchAll(/R\d+\0(.+?)\0(.+?)\0/gs)].find(([, , to]) => to === today) ?? [];
    return former && relative(this.#prefix, former);
  }

  remove(): void {
    rmSync(this.#scratch, { recursive: true, force: true });
  }

  /** A CI has other branches only as the remote's. */
  #treeOf(ref: string): string {
    const lookUp = (name: string): string =>
      this.#git(this.#top, ['rev-parse', '--verify', '--end-of-options', `${name}^{tree}`]).trim();
    try {
      return lookUp(ref);
    } catch {
      return lookUp(`origin/${ref}`);
    }
  }

  /** It goes through an index of its own, so the checkout is never touched. */
  #writeOut(repository: string, tree: string, folder: string): void {
    const env = { GIT_INDEX_FILE: join(this.#scratch, `index-${tree}`) };
    this.#git(repository, ['read-tree', tree], env);
    const listing = this.#git(repository, ['ls-files', '--stage', '-z'], env);
    let files = '';
    for (const [, mode, hash = '', path = ''] of listing.matchAll(/(\d+) (\w+) \d\t(.+?)\0/gs)) {
      if (SCHEMA_OR_CONFIG.test(path) || mode === SYMBOLIC_LINK_MODE) files += `${path}\0`;
      if (mode === SUBMODULE_MODE && this.#holds(join(repository, path), hash)) {
        this.#writeOut(join(repository, path), hash, join(folder, path));
      }
    }
    this.#git(repository, ['checkout-index', `--prefix=${folder}/`, '--stdin', '-z'], env, files);
  }

  /** A submodule that was not fetched matters only if a schema is in it, which is then reported as missing. */
  #holds(submodule: string, commit: string): boolean {
    if (!existsSync(join(submodule, '.git'))) return false;
    return !this.#git(submodule, ['cat-file', '--batch-check'], {}, commit).includes('missing');
  }

  #git(cwd: string, args: string[], env: NodeJS.ProcessEnv = {}, input?: string): string {
    const { spawnSync } = require('node:child_process') as typeof import('node:child_process');
    const options = { cwd, env: { ...process.env, ...env }, input, encoding: 'utf8', maxBuffer: Infinity } as const;
    const { status, stdout, stderr, error } = spawnSync('git', args, options);
    if (status === 0) return stdout;
    throw new ReadsetError(
      'usage',
      `--against ${this.ref} is not a folder, and git can't read it (${error?.message ?? stderr.trim()}). ` +
        'A CI often clones one commit only: fetch the other, as with "git fetch --depth 1 origin main:refs/remotes/origin/main".',
    );
  }
}
