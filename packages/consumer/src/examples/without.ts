import type { PathStep } from '@readset/contract';
import { reify } from './reify';
import { removeFields } from './remove-fields';

/** A plain value less the fields at these paths. It is copied only if there are any. */
export function without(value: unknown, paths: readonly PathStep[][]): unknown {
  return paths.length === 0 ? value : removeFields(reify(value), paths);
}
