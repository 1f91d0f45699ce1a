import { childPath, formatPath, isJsonObject, parsePath } from '@readset/contract';
import type { Field } from '@readset/schema';
import { examplesAt } from '../reads/examples-at';
import type { Reading } from '../reads/reading';
import { fieldAt, mayBe, membersOf } from '../shapes';
import type { FieldStop } from '../walk/stops';

/** Whether the test passed on an example that can only be of this variant, or of another that lacks the key too. */
export function isShownWithout({ need, key, objects, variants }: FieldStop, reading: Reading): boolean {
  const owners = variants.filter((variant) => fieldAt(variant, key));
  return examplesAt(parsePath(need.path).slice(0, -1), reading).some(
    (example) => mayBe(example, objects.writer) && !owners.some((owner) => mayBe(example, owner)),
  );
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
