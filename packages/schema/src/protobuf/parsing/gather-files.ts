import { posix } from 'node:path';
import type { SchemaDisk } from '../../format';
import { endsWithImport, nearbyPaths } from './nearby-paths';
import { Tokens } from './tokens';

/** An import that is not found is left for the parser, which knows the built-in files and the import's line. */
export function gatherFiles(main: string, disk: SchemaDisk): Record<string, string> {
  const files = new Map([[main, disk.read(main)]]);
  for (const [importer, text] of files) {
    for (const name of importsOf(importer, text)) {
      const included = disk.include.map((path) => (endsWithImport(path, name) ? path : posix.join(path, name)));
      const candidates = [...included, ...nearbyPaths(name, importer), ...nearbyPaths(name, main)];
      const path = candidates.find((candidate) => candidate !== importer && disk.isFile(candidate));
      if (path && !files.has(path)) files.set(path, disk.read(path));
    }
  }
  return Object.fromEntries(files);
}

function importsOf(path: string, text: string): string[] {
  const names: string[] = [];
  if (!text.includes('import')) return names;
  const tokens = new Tokens(path, text);
  while (tokens.current !== '') {
    if (tokens.next() !== 'import') continue;
    if (!tokens.accept('public')) tokens.accept('weak');
    if (tokens.atString) names.push(tokens.string());
  }
  return names;
}
