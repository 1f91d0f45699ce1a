import { readFileSync } from 'node:fs';

interface VitestTask {
  mode: string;
  tasks?: VitestTask[];
  file?: VitestTask;
  type?: string;
  concurrent?: boolean;
  result?: { state?: string };
  onFinished?: (() => void)[];
}

/** What Jest and Vitest leave on the global object. Neither has a public way to ask without being imported. */
interface RunnerGlobals {
  __vitest_worker__?: { filepath?: string; current?: VitestTask };
  [jestState: symbol]: { testNamePattern?: unknown; state?: { testPath?: string } } | undefined;
}

const globals = globalThis as unknown as RunnerGlobals;

const FILTER_FLAG = /(^|\s)(--test-(name-pattern|skip-pattern|only|rerun-failures)|--f?grep|--filter|-[gft])(=|\s|$)/;
const SKIP_OR_FOCUS = /\.(only|skip|skipIf|runIf)\b|\b[xf](it|test|describe)\b\s*[(.]|\b(only|skip)\s*:/;

export function runningTestFile(): string | undefined {
  return globals.__vitest_worker__?.filepath ?? globals[Symbol.for('$$jest-matchers-object')]?.state?.testPath;
}

function skipsSome(task: VitestTask): boolean {
  return task.mode === 'skip' || (task.tasks?.some(skipsSome) ?? false);
}

/** Whether some of a file's tests may be left out of this run. */
export function isFilteredRun(testFile: string): boolean {
  const jestState = Object.getOwnPropertySymbols(globalThis).find(
    ({ description }) => description === 'JEST_STATE_SYMBOL',
  );
  const vitestFile = globals.__vitest_worker__?.current?.file;
  return (
    Boolean(jestState && globals[jestState]?.testNamePattern) ||
    (vitestFile !== undefined && skipsSome(vitestFile)) ||
    FILTER_FLAG.test([...process.execArgv, ...process.argv, process.env.NODE_OPTIONS].join(' ')) ||
    SKIP_OR_FOCUS.test(readFileSync(testFile, 'utf8'))
  );
}

/** The jobs that Vitest runs once this test has ended, with no time limit. It can't say which concurrent test is ours. */
export function jobsAfterTest(): (() => void)[] | undefined {
  const task = globals.__vitest_worker__?.current;
  if (task?.type !== 'test' || task.concurrent || task.result?.state !== 'run') return undefined;
  return (task.onFinished ??= []);
}
