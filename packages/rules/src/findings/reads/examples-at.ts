import { EACH_ITEM, isJsonObject, type Json, type PathStep, parsePath } from '@readset/contract';
import type { Reads } from './reading';

function valuesAt(value: Json, steps: PathStep[]): Json[] {
  const [step, ...rest] = steps;
  if (step === undefined) return [value];
  if (Array.isArray(value)) return step === EACH_ITEM ? value.flatMap((item) => valuesAt(item, rest)) : [];
  const entries = isJsonObject(value) ? Object.entries(value) : [];
  return entries.flatMap(([key, member]) => (typeof step !== 'string' || key === step ? valuesAt(member, rest) : []));
}

/** What an interaction's examples, and their alternatives, hold at a path. */
export function examplesAt(steps: PathStep[], { examples }: Pick<Reads, 'examples'>): Json[] {
  return examples.flatMap(({ path, value }) => {
    const start = parsePath(path);
    return start.every((step, index) => step === steps[index]) ? valuesAt(value, steps.slice(start.length)) : [];
  });
}
