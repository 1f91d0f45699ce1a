import type { Json } from '@readset/contract';
import type { SchemaNode } from '../../schema-node';
import { listedValues } from './listed-values';

/** The scalars that an object's schema limits one property to. Empty where it lists none. */
export function constantsOf(node: SchemaNode, name: string): Json[] {
  const lists = node.conjuncts
    .flatMap(({ keywords }) => keywords.properties.get(name) ?? [])
    .map((property) => listedValues({ is: 'schema', node: property }) ?? []);
  return lists.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length)[0] ?? [];
}
