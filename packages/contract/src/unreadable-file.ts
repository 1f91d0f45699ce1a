import { ReadsetError } from './readset-error';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission to read it is denied',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
};

/** Puts the system's error into a user's words. */
export function unreadableFile(shownAs: string, cause: unknown): ReadsetError {
  const { code, message } = cause as NodeJS.ErrnoException;
  return new ReadsetError('bad-input', `${shownAs}: ${CAUSES[code ?? ''] ?? message}.`, { cause });
}
