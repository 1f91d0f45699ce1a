import { clearTimeout, setTimeout } from 'node:timers';

/** Longer than most tests take, and shorter than any runner waits for one. */
const PATIENCE_MS = 100;

const pending = new Set<() => void>();

function markAll(): void {
  for (const mark of pending) mark();
}

/** Calls `mark` if the process ends, or a while passes, before the returned function is called. */
export function unlessFinished(mark: () => void): () => void {
  if (pending.size === 0) process.on('exit', markAll);
  pending.add(mark);
  const timer = setTimeout(mark, PATIENCE_MS).unref();
  return () => {
    clearTimeout(timer);
    pending.delete(mark);
    if (pending.size === 0) process.off('exit', markAll);
  };
}
