import { EACH_ITEM } from '@readset/contract';
import type { Type } from '@readset/schema';
import type { FieldNode } from './field-node';

/** Notes the objects of an example that the consumer's schema has as maps. */
export function markMaps(node: FieldNode | undefined, type: Type): void {
  if (!node || node.kinds.length === 0) return;
  if (type.kind === 'list') markMaps(node.find(EACH_ITEM), type.items);
  if (type.kind === 'record') for (const field of type.fields) markMaps(node.find(field.key), field.type);
  if (type.kind === 'union') for (const branch of type.branches) if (branch.kind !== 'union') markMaps(node, branch);
  if (type.kind !== 'map' || type.values.kind === 'any') return;
  node.hasEntries = true;
  for (const child of node.children.values()) markMaps(child, type.values);
}
