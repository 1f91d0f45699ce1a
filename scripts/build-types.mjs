// Writes dist/types: the declarations that the package's entry points reach, linked by relative paths.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';

const OWN_IMPORT = /(?<=from |import\()['"](\.[^'"]*|@readset\/\w+)['"]/g;

export function buildTypes(root, folderOf) {
  const all = mkdtempSync(join(tmpdir(), 'readset-types-'));
  const flags = ['--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', all];
  execFileSync(process.execPath, [join(root, 'node_modules/typescript/bin/tsc'), ...flags], {
    cwd: root,
    stdio: 'inherit',
  });

  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const entries = Object.values(exports).flatMap(({ types }) => (types ? posix.relative('dist/types', types) : []));
  const reached = new Set(entries.map((file) => file.replace(/\.d\.ts$/, '')));
  rmSync(join(root, 'dist/types'), { recursive: true, force: true });
  for (const module of reached) {
    const folder = posix.dirname(module);
    const linked = readFileSync(join(all, `${module}.d.ts`), 'utf8').replace(OWN_IMPORT, (_match, specifier) => {
      const path = specifier.startsWith('.')
        ? posix.join(folder, specifier)
        : `${folderOf(posix.basename(specifier))}/src`;
      const target = existsSync(join(all, `${path}.d.ts`)) ? path : `${path}/index`;
      reached.add(target);
      return `'./${posix.relative(folder, target)}.js'`;
    });
    const file = join(root, 'dist/types', `${module}.d.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, linked);
  }
  rmSync(all, { recursive: true });
}
