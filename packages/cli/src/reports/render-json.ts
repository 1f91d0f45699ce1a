import { stringifyJson } from '@readset/contract';
import { printable } from '../terminal/printable';

/** JSON lets some control characters stand in a string. Their escapes mean the same, and are safe in a terminal. */
export function renderJson(value: object): string {
  return stringifyJson(value, 2).split('\n').map(printable).join('\n');
}
