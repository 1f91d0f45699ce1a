import { join } from 'node:path';
import { runNode } from '../../testing/run-readset';

const modules = join(__dirname, '../../node_modules');

/** ES2017 has no object spread, so the compiler's helpers stand in for it. */
const SWC = {
  jsc: { target: 'es2017', parser: { syntax: 'typescript', decorators: true } },
  module: { type: 'commonjs' },
};

export const runners = {
  node: (cwd: string, ...args: string[]) => runNode(['--enable-source-maps', '--test', ...args], { cwd }),
  jest: (cwd: string, ...args: string[]) => {
    const config = { rootDir: cwd, transform: { '\\.ts$': [require.resolve('@swc/jest'), SWC] } };
    return runNode([join(modules, 'jest/bin/jest.js'), '--config', JSON.stringify(config), ...args], { cwd });
  },
  vitest: (cwd: string, ...args: string[]) =>
    runNode([join(modules, 'vitest/vitest.mjs'), 'run', '--no-cache', ...args], { cwd }),
};

/** Fails with the runner's own output. */
export async function passing(run: ReturnType<typeof runNode>) {
  const { code, stdout, stderr } = await run;
  if (code !== 0) throw new Error(`${stdout}\n${stderr}`.slice(-8000));
}
