import { printable } from './printable';

const QUIET_START_MS = 1000;
const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 10_000;
const ERASE_LINE = '\r\x1b[K';

/**
 * Runs `work`, which says how far it is. Once it has taken a second, that shows on standard error: as one changing
 * line in a terminal, and as a line now and then in a log.
 */
export async function withProgress<T>(work: (say: (status: string) => void) => Promise<T>): Promise<T> {
  const { stderr } = process;
  let dueAt = Date.now() + QUIET_START_MS;
  try {
    return await work((status) => {
      if (Date.now() < dueAt) return;
      dueAt = Date.now() + (stderr.isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
      const line = printable(status);
      stderr.write(stderr.isTTY ? ERASE_LINE + line.slice(0, stderr.columns - 1) : `${line}\n`);
    });
  } finally {
    if (stderr.isTTY) stderr.write(ERASE_LINE);
  }
}
