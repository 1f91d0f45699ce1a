import { EACH_ITEM, EACH_VALUE, type PathStep } from '@readset/contract';
import { isRecord } from './is-record';

function remove(value: unknown, [step, ...rest]: readonly PathStep[]): void {
  if (step === EACH_ITEM) {
    if (Array.isArray(value)) for (const item of value) remove(item, rest);
  } else if (step !== undefined && isRecord(value)) {
    for (const key of step === EACH_VALUE ? Object.keys(value) : [step]) {
      if (rest.length === 0) delete value[key];
      else if (Object.hasOwn(value, key)) remove(value[key], rest);
    }
  }
}

/** Takes the fields at these paths out of `value`, in place. */
export function removeFields<T>(value: T, paths: readonly PathStep[][]): T {
  for (const path of paths) remove(value, path);
  return value;
}
