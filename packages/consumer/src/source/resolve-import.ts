import { existsSync, statSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { memoize } from '../memoize';
import type { Project } from './project';
import { SOURCE_FILE } from './source-files';
import { tsconfigPaths } from './tsconfig-paths';

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.vue', '.svelte'];
const VALIDATORS_SCHEMA = /schemas?([\\/.][^\\/]+)?\.json$/i;

/** The endings that a specifier may stand for. TypeScript imports `./a.ts` as `./a.js`. */
function spellingsOf(path: string, mayBeFolder = true): string[] {
  const stem = path.replace(/\.[cm]?jsx?$/, '');
  const indexes = mayBeFolder ? EXTENSIONS.map((ending) => `${path}/index${ending}`) : [];
  return [path, ...EXTENSIONS.map((ending) => stem + ending), ...indexes];
}

function isSourceFile(path: string): boolean {
  return (SOURCE_FILE.test(path) || VALIDATORS_SCHEMA.test(path)) && existsSync(path) && statSync(path).isFile();
}

const sourceFilesAt = memoize((path: string) => spellingsOf(path, existsSync(path)).filter(isSourceFile));

function filesAt(path: string, project: Project): string[] {
  return sourceFilesAt(path).filter(project.owns);
}

/** What an alias such as `@/orders/client` means. Where only the bundler knows, it is any file whose path ends that way. */
export function resolveAlias(specifier: string, project: Project): string[] {
  const configured = tsconfigPaths(specifier, project.root).flatMap((path) => filesAt(path, project));
  if (configured.length > 0) return configured;
  const tails = [specifier.replace(/^[@~#$]/, ''), specifier.replace(/^[^/]*\//, '')];
  const endings = tails.flatMap((tail) => spellingsOf(join('/', tail)));
  return project.allSource().filter((file) => endings.some((ending) => file.endsWith(ending)));
}

/** The file that a package's name means from a folder: none if it has no main file, and null if it is not installed. */
const packageFrom = memoize((folder: string) =>
  memoize((specifier: string): string[] | null => {
    const { resolve: resolvePackage } = createRequire(join(folder, 'index.js'));
    try {
      return [resolvePackage(specifier)];
    } catch {
      return resolvePackage.paths(specifier)?.some((modules) => existsSync(join(modules, specifier))) ? [] : null;
    }
  }),
);

/** The consumer's own files that an import may mean. */
export function resolveImport(specifier: string, importer: string, project: Project): string[] {
  if (specifier.startsWith('.') || specifier.startsWith('/'))
    return filesAt(resolve(dirname(importer), specifier), project);
  if (isBuiltin(specifier) || /^readset($|\/)/.test(specifier)) return [];
  const installed = packageFrom(dirname(importer))(specifier);
  return installed?.filter((path) => project.owns(path) && isSourceFile(path)) ?? project.aliased(specifier);
}
