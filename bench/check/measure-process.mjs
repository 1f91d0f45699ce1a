// The cost of a whole process. The figures come from Linux's /proc, since buf is no Node program and can't be asked.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

const RUNS = 7;
const MS_PER_TICK = 10;
const SAMPLE_MS = 2;

/** Median wall time and peak memory, and mean CPU time. `expected` is the exit code that each run must end with. */
export async function measureProcess([program, ...args], cwd, expected) {
  const cpuBefore = childrenCpu();
  const runs = [];
  while (runs.length < RUNS) {
    const started = performance.now();
    const child = spawn(program, args, { cwd, stdio: 'ignore' });
    let memory = 0;
    const sampler = setInterval(() => (memory = Math.max(memory, peakMemory(child.pid))), SAMPLE_MS);
    const [status] = await once(child, 'exit').finally(() => clearInterval(sampler));
    if (status !== expected) throw new Error(`${args.join(' ')} exited with ${status}`);
    runs.push({ wall: performance.now() - started, memory });
  }
  const median = (figure) => runs.map((run) => run[figure]).sort((a, b) => a - b)[RUNS >> 1];
  return { wall: median('wall'), memory: median('memory'), cpu: (childrenCpu() - cpuBefore) / RUNS };
}

function childrenCpu() {
  const afterName = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1).split(' ');
  const [user, system] = afterName.slice(13, 15).map(Number);
  return (user + system) * MS_PER_TICK;
}

/** In MiB. A process that has just ended states none. */
function peakMemory(pid) {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
}
