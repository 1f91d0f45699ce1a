import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

export const READSET_BIN = join(__dirname, '../../dist/readset.js');

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
}

export interface Run {
  code: number | null;
  stdout: string;
  stderr: string;
  /** Standard output, parsed. */
  readonly json: any;
}

/** The CI that runs these tests must not lend them its own version, branch, broker or colours. */
export function isolatedEnv(env: RunOptions['env'] = {}) {
  const inherited = /^(READSET_|GITHUB_|GITLAB_|CI_|BUILDKITE|CIRCLE|GIT_|FORCE_COLOR$|CI$|JEST_)/;
  return { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name))), ...env };
}

export async function runNode(args: string[], { cwd, env }: RunOptions = {}): Promise<Run> {
  const child = spawn(process.execPath, args, { cwd, env: isolatedEnv(env), stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, code] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    new Promise<number | null>((resolve) => child.on('close', resolve)),
  ]);
  return Object.defineProperty({ code, stdout, stderr } as Run, 'json', { get: () => JSON.parse(stdout) });
}

/** Runs the built command line. A string is split at its spaces. */
export function runReadset(args: string | string[], options: RunOptions = {}): Promise<Run> {
  return runNode([READSET_BIN, ...(typeof args === 'string' ? args.split(' ') : args)], options);
}
