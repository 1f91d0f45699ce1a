import { patchJsonParse } from './json-texts';
import { patchStructuredClone } from './patch-structured-clone';

let running = 0;
let undos: (() => void)[] = [];

/** Runs a test with the globals that tracking needs, which are put back when no test is running. */
export async function whilePatched<T>(test: () => Promise<T>): Promise<T> {
  if (running++ === 0) undos = [patchJsonParse(), patchStructuredClone()];
  try {
    return await test();
  } finally {
    if (--running === 0) for (const undo of undos) undo();
  }
}
