import type { Type } from '@readset/schema';
import { isNeeded, type Need } from '../reads/need';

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
