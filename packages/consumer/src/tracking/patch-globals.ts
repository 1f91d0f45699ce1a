import { patchJsonParse } from './json-texts';
import { patchStructuredClone } from './patch-structured-clone';

let running = 0;
let undos: (() => void)[] = [];

function release(): void {
  if (--running === 0) for (const undo of undos) undo();
}

/** Puts in place the globals that tracking needs, until each test that asked for them has called the result. */
export function patchGlobals(): () => void {
  if (running++ === 0) undos = [...patchJsonParse(), patchStructuredClone()];
  return release;
}
