import type { Kind } from '../keywords';
import type { SchemaNode } from '../schema-node';

/** The kind that schemas with no `type` are plainly about, if any. */
export function impliedKinds(nodes: SchemaNode[]): Kind[] {
  const uses = (...keywords: string[]): boolean => nodes.some(({ spot }) => keywords.some((key) => spot.get(key)));
  if (uses('properties', 'additionalProperties', 'patternProperties')) return ['object'];
  if (nodes.some(({ keywords }) => keywords.required.length > 0)) return ['object'];
  return uses('items', 'prefixItems') ? ['array'] : [];
}
