import { ReadsetError } from '@readset/contract';
import { painter } from '../terminal/painter';
import { renderJson } from './render-json';

/** It reads the raw arguments, since the failure may be that they could not be parsed. */
export function reportFailure(error: unknown, args: string[]): void {
  const failure = describeFailure(error);
  const paint = painter(process.stderr);
  const lines = failure.message.split('\n').map((line) => paint(line));
  process.stderr.write(`${paint('error', 'bold', 'red')}: ${lines.join('\n       ')}\n`);
  if (process.env.READSET_DEBUG) console.error(error);

  const wantsJson = args.some(
    (arg, at) => /^--(json|format=json)$/.test(arg) || (arg === '--format' && args[at + 1] === 'json'),
  );
  if (wantsJson) process.stdout.write(`${renderJson({ verdict: 'error', findings: [], error: failure })}\n`);
}

function describeFailure(error: unknown): { code: string; message: string } {
  if (error instanceof ReadsetError) return { code: error.code, message: error.message };
  const { message = String(error), syscall } = Object(error) as Partial<NodeJS.ErrnoException>;
  // The system refused something, such as a file or a port, and its message names it.
  if (syscall) return { code: 'system', message };
  return { code: 'internal', message: `Readset failed: ${message}\nThis is a bug. READSET_DEBUG=1 shows where.` };
}
