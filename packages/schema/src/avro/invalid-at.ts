import { ReadsetError } from '@readset/contract';
import type { Place } from '../model';

export function invalidAt(place: Place, problem: string): ReadsetError {
  return new ReadsetError('bad-input', `${place.file}:${place.line}: ${problem}`);
}
