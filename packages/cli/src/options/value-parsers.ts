import { parseDuration, parseTime, ReadsetError } from '@readset/contract';
import { InvalidArgumentError } from 'commander';

/** Commander then names the option in the message. */
function forOption<T>(parse: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw error instanceof ReadsetError ? new InvalidArgumentError(error.message) : error;
    }
  };
}

export const duration = forOption(parseDuration);

export const time = forOption((text) => parseTime(text).toISOString());

/** An empty value is nearly always an unset shell variable, and must not fall back to a default. */
export function filled(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty. Is a variable not set?');
  return text.trim();
}

/** For an option whose first value would otherwise go unchecked without a word. */
export function once(text: string, earlier?: string): string {
  if (earlier === undefined || earlier === filled(text)) return filled(text);
  throw new InvalidArgumentError(`It was already given as ${earlier}, and takes one value.`);
}

export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, filled(text)];
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
