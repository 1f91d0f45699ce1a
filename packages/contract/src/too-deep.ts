import { limits } from './limits';
import { ReadsetError } from './readset-error';

/** `place` is a file, with its line where that is known. */
export function tooDeep(place: string): ReadsetError {
  return new ReadsetError('over-limit', `${place}: it is nested deeper than the limit of ${limits.depth} levels.`);
}
