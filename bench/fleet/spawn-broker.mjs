import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const READSET = fileURLToPath(new URL('../../dist/readset.js', import.meta.url));

/** Runs `job` against a broker process of its own. Its memory and CPU time are as Linux reports them. */
export async function withBroker(db, job) {
  const child = spawn(process.execPath, [READSET, 'broker', '--db', db, '--port', '0', '--json'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const closed = once(child, 'close');
  const proc = (file) => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  try {
    const [printed] = await Promise.race([once(child.stdout, 'data'), closed]);
    if (child.exitCode !== null) throw new Error(`The broker exited with ${child.exitCode}`);
    return await job({
      url: JSON.parse(printed).url,
      peakMegabytes: () => Number(/VmHWM:\s*(\d+)/.exec(proc('status'))[1]) / 1024,
      cpuMs: () => Number(proc('schedstat').split(' ')[0]) / 1e6,
    });
  } finally {
    child.kill();
    await closed;
  }
}
