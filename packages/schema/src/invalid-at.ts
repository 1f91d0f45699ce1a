import { ReadsetError } from '@readset/contract';
import type { Place } from './model';

export function invalidAt({ file, line }: Place, problem: string): ReadsetError {
  return new ReadsetError('bad-input', `${file}:${line}: ${problem}`);
}
