import { setTimeout } from 'node:timers';

/** Longer than most tests take, and shorter than any runner waits for one. */
const PATIENCE_MS = 100;

const pending = new Set<() => void>();
let timer: NodeJS.Timeout | undefined;

function markAll(): void {
  process.off('exit', markAll);
  timer = undefined;
  for (const mark of pending) mark();
  pending.clear();
}

/** Calls `mark` if the process ends, or a while passes, before the returned function is called. */
export function unlessFinished(mark: () => void): () => void {
  if (!timer) process.on('exit', markAll);
  timer = timer?.refresh() ?? setTimeout(markAll, PATIENCE_MS).unref();
  pending.add(mark);
  return () => pending.delete(mark);
}
