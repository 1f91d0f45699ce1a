import type { SchemaNode } from '../schema-node';

/**
 * In OpenAPI, a schema with a `discriminator` and no `oneOf` stands for the schemas that extend it. Undefined unless
 * `nodes` are, or only refer to, such a parent.
 */
export function subtypesOf(nodes: SchemaNode[]): SchemaNode[] | undefined {
  const isReference = ({ keywords }: SchemaNode): boolean =>
    keywords.allOf.length === 1 && keywords.properties.size === 0;
  const parent = nodes
    .flatMap((node) => node.reach((inner) => (isReference(inner) && !isNamed(inner) ? inner.keywords.allOf : [])))
    .find(({ spot }) => spot.get('discriminator') && !spot.get('oneOf') && !spot.get('anyOf'));
  if (!parent) return undefined;
  const { graph, spot } = parent;
  const mapped = (spot.get('discriminator')?.get('mapping')?.members() ?? []).flatMap((entry) =>
    typeof entry.value === 'string'
      ? (spot.parent?.get(entry.value) ?? graph.files.find(entry, entry.value) ?? [])
      : [],
  );
  const neighbours = isNamed(parent) ? (spot.parent?.members() ?? []).filter((other) => other.get('allOf')) : [];
  const extending = neighbours
    .map((other) => graph.nodeAt(other))
    .filter((node) => node !== parent && node.conjuncts.includes(parent));
  const subtypes = [...new Set([...mapped.map((target) => graph.nodeAt(target)), ...extending])];
  return subtypes.length > 0 ? subtypes : undefined;
}

function isNamed({ spot }: SchemaNode): boolean {
  return ['schemas', '$defs', 'definitions'].includes(spot.parent?.key ?? '');
}
