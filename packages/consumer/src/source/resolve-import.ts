import { existsSync, statSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { Project } from './project';
import { SOURCE_FILE } from './source-files';
import { tsconfigPaths } from './tsconfig-paths';

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.vue', '.svelte'];
const VALIDATORS_SCHEMA = /schemas?([\\/.][^\\/]+)?\.json$/i;

/** The endings that a specifier may stand for. TypeScript imports `./a.ts` as `./a.js`. */
function spellingsOf(path: string): string[] {
  const stem = path.replace(/\.[cm]?jsx?$/, '');
  return [path, ...EXTENSIONS.map((ending) => stem + ending), ...EXTENSIONS.map((ending) => `${path}/index${ending}`)];
}

function isSourceFile(path: string): boolean {
  return (SOURCE_FILE.test(path) || VALIDATORS_SCHEMA.test(path)) && existsSync(path) && statSync(path).isFile();
}

function filesAt(path: string, project: Project): string[] {
  return spellingsOf(path).filter((spelling) => project.owns(spelling) && isSourceFile(spelling));
}

/** What an alias such as `@/orders/client` means. Where only the bundler knows, it is any file whose path ends that way. */
export function resolveAlias(specifier: string, project: Project): string[] {
  const configured = tsconfigPaths(specifier, project.root).flatMap((path) => filesAt(path, project));
  if (configured.length > 0) return configured;
  const tails = [specifier.replace(/^[@~#$]/, ''), specifier.replace(/^[^/]*\//, '')];
  const endings = tails.flatMap((tail) => spellingsOf(join('/', tail)));
  return project.allSource().filter((file) => endings.some((ending) => file.endsWith(ending)));
}

/** The consumer's own files that an import may mean. */
export function resolveImport(specifier: string, importer: string, project: Project): string[] {
  if (specifier.startsWith('.') || specifier.startsWith('/'))
    return filesAt(resolve(dirname(importer), specifier), project);
  if (isBuiltin(specifier) || /^readset($|\/)/.test(specifier)) return [];
  const { resolve: resolvePackage } = createRequire(importer);
  try {
    return [resolvePackage(specifier)].filter((path) => project.owns(path) && isSourceFile(path));
  } catch {
    const isInstalled = resolvePackage.paths(specifier)?.some((folder) => existsSync(join(folder, specifier)));
    return isInstalled ? [] : project.aliased(specifier);
  }
}
