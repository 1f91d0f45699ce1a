import type { RecordedField } from '@readset/contract';
import type { FieldNode } from './field-node';

/** The example's fields that are not among those recorded, and have none of them beneath. */
export function unreadPaths(root: FieldNode, recorded: RecordedField[]): string[] {
  const needed = new Set(recorded.map(({ path }) => path));
  const unread: string[] = [];
  const isNeeded = (node: FieldNode): boolean => {
    const hasNeededChild = [...node.children.values()].map(isNeeded).includes(true);
    if (hasNeededChild || needed.has(node.path)) return true;
    if (node.inExample && node !== root && !node.path.endsWith('[]')) unread.push(node.path);
    return false;
  };
  isNeeded(root);
  return unread.sort();
}
