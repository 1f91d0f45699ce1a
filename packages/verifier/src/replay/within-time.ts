// Imported by name, so that a test's fake timers don't stop the clock.
import { clearTimeout, setTimeout } from 'node:timers';
import { formatDuration } from '@readset/contract';

export function withinTime<T>(timeoutMs: number, work: () => T | PromiseLike<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer came within ${formatDuration(timeoutMs)}`)), timeoutMs);
    Promise.resolve()
      .then(work)
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}
