import { isJsonObject, type Json, parsePath } from '@readset/contract';
import type { Type } from '@readset/schema';
import { examplesAt } from './examples-at';
import type { Reading } from './reading';
import { fieldAt } from './shapes';
import type { FieldStop } from './stops';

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
export function isShownWithout({ need, key, objects, variants }: FieldStop, reading: Reading): boolean {
  const owners = variants.filter((variant) => fieldAt(variant, key));
  return examplesAt(parsePath(need.path).slice(0, -1), reading).some(
    (example) => mayBe(example, objects.writer) && !owners.some((owner) => mayBe(example, owner)),
  );
}
