import { testRegex } from '@readset/contract';
import { compilePattern } from './compile-pattern';

/** Whether a pattern matches anywhere in the text. Undefined where it is invalid or takes too long. */
export function matchesPattern(pattern: string, text: string): boolean | undefined {
  return compilePattern(pattern)?.test(text) ?? testRegex(pattern, text, 'anywhere');
}
