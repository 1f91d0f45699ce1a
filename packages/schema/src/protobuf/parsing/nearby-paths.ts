import { posix } from 'node:path';

/** Where an import may lie when no `include` says: under the importing file's folder, or one above it. */
export function nearbyPaths(name: string, importer: string): string[] {
  const paths: string[] = [];
  for (let folder = posix.dirname(importer); ; folder = posix.dirname(folder)) {
    paths.push(posix.join(folder, name));
    if (folder === posix.dirname(folder) || posix.basename(folder) === '..') return paths;
  }
}

/** Whether `path` is where some import root puts the import `name`. */
export function endsWithImport(path: string, name: string): boolean {
  return path === name || path.endsWith(`/${name}`);
}
