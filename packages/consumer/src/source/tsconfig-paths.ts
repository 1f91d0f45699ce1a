import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { memoize } from '../memoize';

interface Settings {
  compilerOptions?: { baseUrl?: string; paths?: Record<string, string[]> };
}

/** Each of a folder's configurations and of those above it counts, so that `extends` needn't be followed. */
const NAMES = ['tsconfig.json', 'tsconfig.base.json', 'tsconfig.app.json', 'jsconfig.json'];

const aliasesAt = memoize((folder: string): [pattern: string, target: string][] => {
  const files = NAMES.map((name) => join(folder, name)).filter((file) => existsSync(file));
  const own = files.flatMap((file) => {
    const { parse } = require('jsonc-parser') as typeof import('jsonc-parser');
    const { baseUrl = '.', paths } = (parse(readFileSync(file, 'utf8')) as Settings | undefined)?.compilerOptions ?? {};
    return Object.entries(paths ?? {}).flatMap(([pattern, targets]) =>
      [targets].flat().map((target): [string, string] => [pattern, resolve(folder, baseUrl, target)]),
    );
  });
  return dirname(folder) === folder ? own : [...own, ...aliasesAt(dirname(folder))];
});

/** The paths that TypeScript's `paths` make of an import. */
export function tsconfigPaths(specifier: string, root: string): string[] {
  return aliasesAt(root).flatMap(([pattern, target]) => {
    const [before = '', after] = pattern.split('*');
    if (after === undefined) return pattern === specifier ? target : [];
    const fits = specifier.startsWith(before) && specifier.endsWith(after);
    return fits ? target.replace('*', () => specifier.slice(before.length, specifier.length - after.length)) : [];
  });
}
