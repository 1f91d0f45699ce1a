import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { isolatedEnv, READSET_BIN, type Run, type RunOptions, runReadset } from './run-readset';
import { tempProject } from './temp-project';

export interface SpawnedBroker {
  url: string;
  /** Runs the command line against this broker. */
  readset(args: string | string[], options?: RunOptions): Promise<Run>;
  /** Resolves to its exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

const children: ChildProcess[] = [];

afterAll(() => {
  for (const child of children) child.kill('SIGKILL');
});

/** `readset broker` on a free port, by default with a new database. It ends with the test file at the latest. */
export async function spawnBroker({ db, env }: { db?: string; env?: RunOptions['env'] } = {}): Promise<SpawnedBroker> {
  const args = [READSET_BIN, 'broker', '--port', '0', '--db', db ?? tempProject().path('readset.db')];
  const child = spawn(process.execPath, args, { env: isolatedEnv(env), stdio: ['ignore', 'pipe', 'pipe'] });
  children.push(child);
  const closed = once(child, 'close');

  let log = '';
  child.stderr.on('data', (chunk) => (log = `${log}${chunk}`.slice(-4000)));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      const printed = /http:\/\/\S+/.exec(String(chunk));
      if (printed) resolve(printed[0]);
    });
    child.on('close', (code) => reject(new Error(`The broker exited with ${code}: ${log}`)));
  });

  return {
    url,
    readset: (command, options) =>
      runReadset(command, { ...options, env: { READSET_BROKER_URL: url, ...options?.env } }),
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
