// Builds for `npm pack` and for an install from git. A fresh clone has no compiler yet, so that comes first.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/esbuild')) {
  const install = [
    'scripts/pnpm.mjs',
    'install',
    '--frozen-lockfile',
    '--trust-lockfile',
    '--ignore-scripts',
    '--filter',
    'readset',
  ];
  // Standard output belongs to `npm pack --json`.
  execFileSync(process.execPath, install, { stdio: ['ignore', process.stderr, 'inherit'] });
}
await import('./build.mjs');
