import { ReadsetError } from './readset-error';

const SUGGESTIONS = 3;

export function nearestNames(name: string, known: Iterable<string>): string[] {
  const { distance } = require('fastest-levenshtein') as typeof import('fastest-levenshtein');
  const typed = name.slice(0, 200).toLowerCase();
  return [...new Set(known)]
    .map((candidate) => ({ candidate, edits: distance(typed, candidate.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits)
    .slice(0, SUGGESTIONS)
    .map(({ candidate }) => candidate);
}

/** `kind` completes "There is no …", as in "environment" or "version of billing". */
export function unknownName(kind: string, name: string, known: Iterable<string>): ReadsetError {
  const nearest = nearestNames(name, known);
  const hint = nearest.length > 0 ? ` Nearest: ${nearest.join(', ')}.` : '';
  return new ReadsetError('unknown-name', `There is no ${kind} named "${name}".${hint}`);
}
