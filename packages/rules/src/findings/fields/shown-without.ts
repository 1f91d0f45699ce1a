import { childPath, formatPath, isJsonObject, type Json, parsePath } from '@readset/contract';
import type { Field, Type } from '@readset/schema';
import { examplesAt } from '../reads/examples-at';
import type { Reading } from '../reads/reading';
import { fieldAt, membersOf } from '../shapes';
import type { FieldStop } from '../walk/stops';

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

/** Whether each of `oneOf`'s objects that may be this variant has the key, though another marks it optional. */
export function isOnlyShownWith({ need, key, objects }: FieldStop, { examples }: Reading): boolean {
  const choices = examplesAt(parsePath(need.path).slice(0, -1), { examples: examples.slice(1) });
  const own = choices.filter((example) => mayBe(example, objects.writer));
  return own.length > 0 && own.every((example) => Object.hasOwn(example as object, key));
}

/** Whether the tests passed on each of the other members of a Protobuf oneof, and so without this one. */
export function isShownEachSibling({ need, key, fields, objects }: FieldStop, reading: Reading): boolean {
  // What a change does to the oneof is judged by `oneofFacts`.
  const side = fields.before ? 'before' : 'writer';
  const member = fields[side];
  const siblings = member ? membersOf(objects[side], member).filter((each) => each !== member) : [];
  const parent = parsePath(need.path).slice(0, -1);
  const examples = examplesAt(parent, reading).filter(isJsonObject);
  const isShownAlone = ({ key: other }: Field): boolean =>
    Boolean(reading.shown.get(childPath(formatPath(parent), other))?.kinds.size) &&
    !examples.some((example) => example[key] != null && example[other] != null);
  return siblings.length > 0 && siblings.every(isShownAlone);
}
