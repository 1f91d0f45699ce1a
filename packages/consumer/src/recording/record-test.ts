import { type Interaction, ReadsetError, type Recording } from '@readset/contract';
import type { ContractFile } from '../files/contract-file';
import { jobsAfterTest } from '../files/runner';
import { patchGlobals } from '../tracking/patch-globals';
import type { Outcome, Recorder } from './recorder';
import { unlessFinished } from './unless-finished';

/** Searching more files than this for the first time can take seconds. */
const MANY_FILES = 200;

/** One interaction of a test. */
export interface Subject {
  recorder: Recorder;
  file: ContractFile;
  interaction(recording: Recording, template: unknown): Interaction;
}

/** One run of the test's body. `label` says how its example differs from the first run's. */
export interface Run<T> {
  label?: string;
  start(): Promise<T>;
}

export function withNote(error: unknown, note: string): unknown {
  if (typeof error !== 'object' || error === null || !('message' in error)) return error;
  const { message, stack } = error as Error;
  // Runners print the stack, which has its own copy of the message.
  Reflect.defineProperty(error, 'stack', {
    value: stack?.replace(message, () => `${message}\n\n${note}`),
    configurable: true,
    writable: true,
  });
  Reflect.defineProperty(error, 'message', { value: `${message}\n\n${note}`, configurable: true, writable: true });
  return error;
}

function explained(error: unknown, label: string | undefined): unknown {
  const { message } = Object(error) as Partial<Error>;
  if (typeof message === 'string' && /(#<\w+>|\[object \w+\]) could not be cloned/.test(message)) {
    const advice =
      "A tracked payload can't go through postMessage or v8.serialize. Give this Contract `track: false`; every field then counts as maybe read.";
    return new ReadsetError('usage', `${message} ${advice}`, { cause: error });
  }
  return label === undefined ? error : withNote(error, `This was the run with ${label}.`);
}

function brokenPromise(subjects: Subject[]): ReadsetError | undefined {
  return subjects.map(({ recorder }) => recorder.brokenPromise()).find(Boolean);
}

function write(subject: Subject, { recording, template, hashes }: Outcome): void {
  subject.file.write(subject.interaction(recording, template), hashes);
}

function save(subject: Subject, failed: boolean): void {
  if (failed) subject.file.release();
  // The test may go on to read what `executeTest` returned, or what the code kept.
  const update = (): void => write(subject, subject.recorder.result(failed));
  const begin = (): void => {
    update();
    subject.recorder.log.onNews = update;
  };
  // Vitest, unlike the other runners, counts our work against the test's time limit.
  const later = jobsAfterTest();
  if (later && subject.recorder.site.project.allSource().length > MANY_FILES) later.push(begin);
  else begin();
}

/** Runs a test once for each example, and writes its interactions whether it passes or fails. */
export async function recordTest<T>(subjects: Subject[], runs: Run<T>[]): Promise<T> {
  const results: T[] = [];
  // A test that times out never comes back here, and must not leave a contract that looks complete.
  const finished = unlessFinished(() => subjects.forEach((subject) => write(subject, subject.recorder.unfinished())));
  const unpatch = patchGlobals();
  try {
    for (const run of runs) {
      const result = await run.start();
      const broken = brokenPromise(subjects);
      if (broken) throw broken;
      results.push(result);
    }
    return results[0] as T;
  } catch (error) {
    throw brokenPromise(subjects) ?? explained(error, runs[results.length]?.label);
  } finally {
    unpatch();
    finished();
    for (const subject of subjects) save(subject, results.length < runs.length);
  }
}
