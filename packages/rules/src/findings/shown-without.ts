import { EACH_ITEM, isJsonObject, type Json, type PathStep, parsePath } from '@readset/contract';
import type { Type } from '@readset/schema';
import type { Reading } from './reading';
import { fieldAt } from './shapes';
import type { FieldStop } from './stops';

function valuesAt(value: Json, steps: PathStep[]): Json[] {
  const [step, ...rest] = steps;
  if (step === undefined) return [value];
  if (Array.isArray(value)) return step === EACH_ITEM ? value.flatMap((item) => valuesAt(item, rest)) : [];
  const entries = isJsonObject(value) ? Object.entries(value) : [];
  return entries.flatMap(([key, member]) => (typeof step !== 'string' || key === step ? valuesAt(member, rest) : []));
}

function mayBe(example: Json, variant: Type): boolean {
  return (
    isJsonObject(example) &&
    Object.entries(example).every(([key, value]) => {
      const type = fieldAt(variant, key)?.type;
      return type?.kind === 'enum' ? type.symbols.includes(value) : type !== undefined;
    })
  );
}

/** Whether the test passed on an example that can only be of this variant, or of another that lacks the key too. */
export function isShownWithout({ need, key, objects, variants }: FieldStop, { examples }: Reading): boolean {
  const steps = parsePath(need.path).slice(0, -1);
  const owners = variants.filter((variant) => fieldAt(variant, key));
  return examples.some(({ path, value }) => {
    const start = parsePath(path);
    return (
      start.every((step, index) => step === steps[index]) &&
      valuesAt(value, steps.slice(start.length)).some(
        (example) => mayBe(example, objects.writer) && !owners.some((owner) => mayBe(example, owner)),
      )
    );
  });
}
