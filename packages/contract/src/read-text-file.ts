import { readFileSync, statSync } from 'node:fs';
import { TextDecoder } from 'node:util';
import { limits } from './limits';
import { ReadsetError } from './readset-error';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission to read it is denied',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
};

/** The text of a user's file, the same whether or not it was saved with a byte-order mark or CRLF. */
export function readTextFile(path: string, shownAs: string = path): string {
  try {
    if (statSync(path).size <= limits.fileBytes) {
      return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)).replace(/\r\n?/g, '\n');
    }
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new ReadsetError('bad-input', `${shownAs}: ${CAUSES[code ?? ''] ?? message}.`, { cause });
  }
  throw new ReadsetError('over-limit', `${shownAs}: it is larger than the limit of ${limits.fileBytes >> 20} MiB.`);
}
