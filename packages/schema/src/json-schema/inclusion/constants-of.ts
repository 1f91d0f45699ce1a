import type { Json } from '@readset/contract';
import type { SchemaNode } from '../schema-node';

/** The scalars that an object's schema limits one property to. Empty where it lists none. */
export function constantsOf(node: SchemaNode, name: string): Json[] {
  const declared = node.conjuncts.flatMap(({ keywords }) => keywords.properties.get(name)?.conjuncts ?? []);
  if (declared.some(({ keywords }) => keywords.nullable)) return [];
  const lists = declared.flatMap(({ keywords }) => keywords.constraints).filter((own) => own.is === 'enum');
  const [values = []] = lists.map((list) => list.values).sort((a, b) => a.length - b.length);
  return values.every((value) => typeof value !== 'object') ? values : [];
}
