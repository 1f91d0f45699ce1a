import { EXIT_CODES } from './exit-codes';
import { reportFailure } from './reports/report-failure';

/** Runs the command line. It sets the exit code and lets the process end by itself, so that piped output is whole. */
export async function main(args: string[] = process.argv.slice(2)): Promise<void> {
  // A command that stops short must not look like a yes, and Node's own code for a crash is that of a no.
  process.exitCode = EXIT_CODES.error;
  process.on('uncaughtException', (error) => {
    reportFailure(error, args);
    process.exit(EXIT_CODES.error);
  });
  for (const stream of [process.stdout, process.stderr]) stream.on('error', ignoreClosedPipe);

  try {
    const { runCommand } = await import('./run-command.js');
    process.exitCode = EXIT_CODES[await runCommand(args)];
  } catch (error) {
    reportFailure(error, args);
  }
}

/** `readset … | head` keeps the verdict's exit code. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}
