import type { Json } from '@readset/contract';
import type { Solution } from './formulas/formula';

/** Stands for a value that was neither found nor ruled out. */
export function guess(value: Json): Solution {
  return { value, size: 1, doubtful: true };
}
