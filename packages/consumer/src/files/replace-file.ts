import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Writes a file so that another worker sees either all of it or none. */
export function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}-${process.hrtime.bigint()}.tmp`;
  try {
    writeFileSync(draft, text);
  } catch {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, text);
  }
  renameSync(draft, path);
}
