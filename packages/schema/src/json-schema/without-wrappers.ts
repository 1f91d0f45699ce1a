import { definitionName } from './definition-name';
import type { SchemaNode } from './schema-node';

/** The schema that a bare `$ref`, or an `allOf` of one, stands for. */
export function withoutWrappers(node: SchemaNode, { evenNullable = false } = {}): SchemaNode {
  if (node.keywords.allOf.length !== 1) return node;
  const isWrapper = ({ keywords, spot, addsNothing }: SchemaNode): boolean =>
    keywords.allOf.length === 1 &&
    addsNothing &&
    (evenNullable || !keywords.nullable) &&
    !spot.get('format') &&
    // A definition that extends another by nothing is still a subtype of its own.
    !(spot.get('allOf') && definitionName(spot) !== undefined);
  return node.reach((inner) => (isWrapper(inner) ? inner.keywords.allOf : [])).at(-1) ?? node;
}
