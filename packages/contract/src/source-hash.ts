/** Tells the versions of a source file apart, whatever line endings it was checked out with. */
export function sourceHash(text: string): string {
  const { hash } = require('node:crypto') as typeof import('node:crypto');
  return hash('sha256', text.replace(/^\uFEFF|\r(?=\n)/g, '')).slice(0, 16);
}
