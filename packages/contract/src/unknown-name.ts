import { ReadsetError } from './readset-error';

const SUGGESTIONS = 3;

/** Those that complete the name come first, as `production` does `prod`. */
export function nearestNames(name: string, known: Iterable<string>): string[] {
  const { distance } = require('fastest-levenshtein') as typeof import('fastest-levenshtein');
  const typed = name.slice(0, 200).toLowerCase();
  return [...new Set(known)]
    .map((candidate) => ({ candidate, lower: candidate.toLowerCase() }))
    .map(({ candidate, lower }) => ({ candidate, completes: lower.startsWith(typed), edits: distance(typed, lower) }))
    .sort((a, b) => Number(b.completes) - Number(a.completes) || a.edits - b.edits)
    .slice(0, SUGGESTIONS)
    .map(({ candidate }) => candidate);
}

/** For an application or a version that the broker lacks. */
export const PUBLISH_FIRST = 'If that name is right, run "readset publish" in its build first.';

/** `kind` completes "There is no …", as in "environment" or "version of billing". */
export function unknownName(kind: string, name: string, known: Iterable<string>, advice?: string): ReadsetError {
  const nearest = nearestNames(name, known);
  const hint = nearest.length > 0 ? ` Nearest: ${nearest.join(', ')}.` : '';
  return new ReadsetError('unknown-name', `There is no ${kind} named "${name}".${hint}${advice ? `\n${advice}` : ''}`);
}
