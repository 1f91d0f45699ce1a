import type { Type } from '@readset/schema';
import type { Need } from '../reads/need';
import { branchesOf, fieldAt, sharesSymbol, typesAt } from '../shapes';
import { tellingKeys } from '../reads/telling-keys';

/** The needs under `need` for which one of these types has a place, at any depth. */
function within(need: Need, types: Type[]): Need['children'] {
  const children = [...need.children].flatMap(([step, child]) => {
    const inner = types.flatMap((type) => typesAt(type, step));
    const exact = (child.exact?.length ?? 0) > 1 ? child.exact : undefined;
    const borrowed: Need = { ...child, exact, closed: undefined, isBorrowed: true, children: within(child, inner) };
    return inner.length > 0 ? [[step, borrowed] as const] : [];
  });
  return new Map(children);
}

/**
 * Code that checks `type === 'card'` and then reads `last4` does not need `last4` of a bank payment. So a variant
 * that the example is not of answers only for the fields that it has or had.
 */
export function variantNeed(
  need: Need,
  writer: Type,
  branch: Type,
  before: Type | undefined,
): { need: Need; variants: Type[] } {
  const records = branchesOf(writer).filter(({ kind }) => kind === 'record');
  const possible = records.filter((record) => tellingKeys(need, record).length === 0);
  if (possible.length === 0 || branch.kind !== 'record') return { need, variants: records };
  if (possible.includes(branch)) return { need, variants: possible };
  const isSameVariant =
    before &&
    tellingKeys(need, before).some((key) => sharesSymbol(fieldAt(branch, key)?.type, fieldAt(before, key)?.type));
  const children = within(need, isSameVariant ? [branch, before] : [branch]);
  return { need: { ...need, children, closed: undefined }, variants: records };
}
