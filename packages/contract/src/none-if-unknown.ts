import { ReadsetError } from './readset-error';

/** For `catch`, where a name that a server lacks is an answer and no failure. */
export function noneIfUnknown(error: unknown): undefined {
  if (!(error instanceof ReadsetError && error.code === 'unknown-name')) throw error;
}
