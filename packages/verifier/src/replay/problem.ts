import type { Difference } from '@readset/contract';
import type { ReplayRule } from './replay-rules';

/** What one interaction's replay showed. */
export type Problem =
  | { rule: 'replay-mismatch' | 'replay-undecided'; difference: Difference }
  | { rule: Exclude<ReplayRule, 'replay-mismatch' | 'replay-undecided'>; detail: string };

export function problemsFrom(differences: Difference[]): Problem[] {
  return differences.map((difference) => ({
    rule: difference.cause === 'undecided' ? 'replay-undecided' : 'replay-mismatch',
    difference,
  }));
}

/** Anything can be thrown, and under Jest even an error may not be an `Error`. */
export function reasonOf(thrown: unknown): string {
  const { message, code } = (thrown ?? {}) as Partial<NodeJS.ErrnoException>;
  return (message || code || String(thrown)).trim().replace(/\.$/, '');
}
