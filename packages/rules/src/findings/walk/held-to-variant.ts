import { isJsonObject, parsePath } from '@readset/contract';
import type { Type } from '@readset/schema';
import { examplesAt } from '../reads/examples-at';
import type { Need } from '../reads/need';
import type { Reads } from '../reads/reading';
import { mayBe } from '../shapes';

/**
 * The need of one key of a variant. A recording says `optional` or `nullable` if any of `oneOf`'s objects does, but it
 * counts here only if one that may be this variant does.
 */
export function heldToVariant(need: Need, key: string, variant: Type, { choices }: Reads): Need {
  return choices.reduce((held, choice) => {
    if (choice.objects.length < 2) return held;
    const parent = parsePath(need.path).slice(0, -1);
    const byObject = choice.objects.map((value) =>
      examplesAt(parent, { examples: [{ path: choice.path, value }] }).filter((example) => mayBe(example, variant)),
    );
    const examples = byObject.flat().filter(isJsonObject);
    if (examples.length === 0) return held;
    const optional = examples.every((example) => Object.hasOwn(example, key)) ? undefined : held.optional;
    const neverNull = choice.neverNull?.filter((_paths, index) => byObject[index]?.length);
    return neverNull ? withOwnNulls({ ...held, optional }, neverNull) : { ...held, optional };
  }, need);
}

/** `neverNull` has a list of paths for each object that may be this variant. */
function withOwnNulls(need: Need, neverNull: string[][]): Need {
  const isAnothers = neverNull.every((paths) => paths.includes(need.path));
  const children = [...need.children].map(([step, child]) => [step, withOwnNulls(child, neverNull)] as const);
  return { ...need, children: new Map(children), nullable: isAnothers ? undefined : need.nullable };
}
