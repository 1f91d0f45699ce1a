/** Resolves on Ctrl-C or SIGTERM. A second one ends the process in the usual way. */
export function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    process.once('SIGINT', () => resolve());
    process.once('SIGTERM', () => resolve());
  });
}
