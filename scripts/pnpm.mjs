// Runs the pinned pnpm through npx, so that Node and npm are all that a clone needs.
import { spawnSync } from 'node:child_process';

const { status } = spawnSync('npx', ['--yes', 'pnpm@12.31.0', ...process.argv.slice(2)], {
  stdio: 'inherit',
  shell: process.platform === 'win32',
  env: { ...process.env, PACT_DO_NOT_TRACK: 'true', SCARF_ANALYTICS: 'false' },
});
process.exit(status ?? 1);
