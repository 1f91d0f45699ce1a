import { limits, ReadsetError } from '@readset/contract';

export function tooLarge(file: string, what: string): ReadsetError {
  return new ReadsetError('over-limit', `${file}: ${what} is larger than the limit of ${limits.blockBytes >> 20} MiB.`);
}
