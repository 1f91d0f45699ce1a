import { readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { writeFile } from '../files/write-file';
import type { FileScan } from './file-scan';

/** Another build of Readset may scan differently. */
const build = statSync(__filename).size;

/** A runner loads Readset anew for each test file, so scans are kept on disk, by content. */
export function cachedScan(file: string, text: string, hash: string, cacheFolder: string | undefined): FileScan {
  const scan = (): FileScan =>
    (require('./scan/scan-source') as typeof import('./scan/scan-source')).scanSource(text, extname(file));
  if (cacheFolder === undefined) return scan();
  const entry = join(cacheFolder, `${build}-${hash}-${extname(file).slice(1)}`);
  try {
    return JSON.parse(readFileSync(entry, 'utf8')) as FileScan;
  } catch {
    const fresh = scan();
    try {
      writeFile(entry, JSON.stringify(fresh));
    } catch {
      // A read-only node_modules only makes the next run slower.
    }
    return fresh;
  }
}
