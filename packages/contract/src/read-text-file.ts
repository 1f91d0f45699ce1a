import { readFileSync, statSync } from 'node:fs';
import { TextDecoder } from 'node:util';
import { limits } from './limits';
import { ReadsetError } from './readset-error';
import { unreadableFile } from './unreadable-file';

/** The text of a user's file, the same whether or not it was saved with a byte-order mark or CRLF. */
export function readTextFile(path: string, shownAs: string = path): string {
  try {
    if (statSync(path).size <= limits.fileBytes) {
      return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)).replace(/\r\n?/g, '\n');
    }
  } catch (cause) {
    throw unreadableFile(shownAs, cause);
  }
  throw new ReadsetError('over-limit', `${shownAs}: it is larger than the limit of ${limits.fileBytes >> 20} MiB.`);
}
