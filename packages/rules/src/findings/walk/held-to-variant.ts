import { type Choice, formatPath, isJsonObject, parsePath, type RecordedField } from '@readset/contract';
import type { Type } from '@readset/schema';
import { declaredFields } from '../reads/declared-fields';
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
    const isOwn = byObject.map(({ length }) => length > 0);
    return withOwnNulls({ ...held, optional }, choice, isOwn);
  }, need);
}

/** `isOwn` says which of the choice's objects count. */
function withOwnNulls(need: Need, choice: Choice, isOwn: boolean[]): Need {
  const fields = need.nullable ? fieldsAt(need, choice) : [];
  const isAnothers =
    fields.some((field) => field?.nullable) && fields.every((field, index) => !isOwn[index] || refusesNull(field));
  const children = [...need.children].map(([step, child]) => [step, withOwnNulls(child, choice, isOwn)] as const);
  return { ...need, children: new Map(children), nullable: isAnothers ? undefined : need.nullable };
}

/** Matching rules don't show a null in place of an object or a list. */
function refusesNull(field: RecordedField | undefined): boolean {
  return field !== undefined && !field.nullable && !field.kinds?.some((kind) => kind === 'object' || kind === 'array');
}

/** What each of the choice's objects says of a field, by its own matching rules. */
function fieldsAt(need: Need, { path, expectations = [] }: Choice): (RecordedField | undefined)[] {
  const inner = formatPath(parsePath(need.path).slice(parsePath(path).length));
  return expectations.map(({ body, rules }) =>
    declaredFields(body, { body: rules }).find((each) => each.path === inner),
  );
}
