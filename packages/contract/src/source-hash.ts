/** Tells the versions of a source file apart, whatever line endings it was checked out with. */
export function sourceHash(text: string): string {
  const { hash } = require('node:crypto') as typeof import('node:crypto');
  return hash('sha256', text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')).slice(0, 16);
}
