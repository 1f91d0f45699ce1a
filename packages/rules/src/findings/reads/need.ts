import {
  childPath,
  type Json,
  type MaybeReason,
  type PathStep,
  parsePath,
  type RecordedField,
} from '@readset/contract';

export interface Maybe {
  reason: MaybeReason;
  location?: string;
}

/** What one interaction needs of one field and of those under it. */
export interface Need extends Pick<RecordedField, 'optional' | 'nullable' | 'closed' | 'symbols'> {
  path: string;
  isRead: boolean;
  /** Of the read, or else of what makes it maybe read. */
  location?: string;
  reason?: MaybeReason;
  /** Everything under it is maybe read. */
  whole?: Maybe;
  exact?: Json[];
  ignored?: true;
  /** The recording doesn't list it: it follows from a wholesale copy, a name in the source, or a list being read. */
  derived?: 'field' | 'element';
  /** The examples are of another variant, so they say nothing of its type in this one. */
  isBorrowed?: true;
  children: Map<PathStep, Need>;
}

export function needTree(fields: RecordedField[], ignores: string[] = []): Need {
  const root: Need = { path: '', isRead: false, children: new Map() };
  const chainTo = (path: string): Need[] => {
    const chain = [root];
    let parent = root;
    for (const step of parsePath(path)) {
      const child = parent.children.get(step) ?? {
        path: childPath(parent.path, step),
        isRead: false,
        children: new Map(),
      };
      parent.children.set(step, child);
      chain.push(child);
      parent = child;
    }
    return chain;
  };

  for (const { path, read, maybe, optional, nullable, closed, exact, symbols } of fields) {
    const chain = chainTo(path);
    const need = Object.assign(chain.at(-1) ?? root, { optional, nullable, closed, exact, symbols });
    if (maybe?.reason === 'copied' || maybe?.reason === 'untracked') need.whole = maybe;
    for (const link of chain) {
      if (read !== undefined && (link === need || !link.isRead)) {
        Object.assign(link, { isRead: true, location: read || undefined, reason: undefined });
      } else if (maybe && !link.isRead && (link === need || !link.reason)) Object.assign(link, maybe);
    }
  }
  for (const path of ignores) Object.assign(chainTo(path).at(-1) ?? root, { ignored: true });
  settle(root);
  return root;
}

/** Hands a wholesale copy down to the fields under it. */
function settle(need: Need): void {
  for (const child of need.children.values()) {
    if (need.whole && !child.isRead && !child.reason) Object.assign(child, need.whole);
    child.whole ??= need.whole;
    settle(child);
  }
}

export function isNeeded(need: Need): boolean {
  return !need.ignored && (need.isRead || need.reason !== undefined);
}
