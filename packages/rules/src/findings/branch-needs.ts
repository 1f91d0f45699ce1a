import type { Type } from '@readset/schema';
import { isNeeded, type Need } from './need';
import { branchesOf, fieldAt } from './shapes';

function tagChild(need: Need, tag: string): Need | undefined {
  return need.children.get(tag) ?? need.children.get(tag.slice(tag.lastIndexOf('.') + 1));
}

/** Whether the consumer's code takes this union's values as `{ [tag]: value }`. */
export function readsByTag(need: Need, union: Type | undefined): boolean {
  return union?.kind === 'union' && (union.tags ?? []).some((tag) => tagChild(need, tag) !== undefined);
}

/** The need of the value inside a branch's wrapper. A branch that no example took is left to the source's names. */
export function taggedNeed(need: Need, union: Type | undefined, branch: Type): Need {
  const tag = union?.kind === 'union' ? union.tags?.[union.branches.indexOf(branch)] : undefined;
  const inner = tag === undefined ? undefined : tagChild(need, tag);
  if (inner && isNeeded(inner)) return inner;
  const { path, location, whole } = need;
  return {
    path,
    location,
    whole,
    isRead: false,
    reason: whole?.reason ?? 'untested-code',
    derived: 'element',
    children: new Map(),
  };
}

/** Whether the example, by a discriminator that the code reads, is of another variant than this one. */
function isOtherVariant(need: Need, branch: Type | undefined): boolean {
  return [...need.children].some(([key, { isRead, symbols }]) => {
    const type = typeof key === 'string' ? fieldAt(branch, key)?.type : undefined;
    return (
      isRead &&
      type?.kind === 'enum' &&
      symbols !== undefined &&
      !symbols.some((symbol) => type.symbols.includes(symbol))
    );
  });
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
  const possible = records.filter((record) => !isOtherVariant(need, record));
  if (possible.length === 0 || branch.kind !== 'record') return { need, variants: records };
  if (possible.includes(branch)) return { need, variants: possible };
  const earlier = isOtherVariant(need, before) ? before : undefined;
  const children = [...need.children]
    .filter(([key]) => typeof key === 'string' && (fieldAt(branch, key) ?? fieldAt(earlier, key)))
    .map(
      ([key, child]) => [key, { ...child, exact: (child.exact?.length ?? 0) > 1 ? child.exact : undefined }] as const,
    );
  return { need: { ...need, children: new Map(children), closed: undefined }, variants: records };
}
