import type { Json } from '@readset/contract';
import type { SchemaNode } from '../schema-node';

const listed = new WeakMap<SchemaNode, Json[]>();

/** The scalars that a schema limits a value to. Empty where it lists none. */
export function listedValues(node: SchemaNode): Json[] {
  const values = listed.get(node) ?? read(node);
  listed.set(node, values);
  return values;
}

function read({ conjuncts }: SchemaNode): Json[] {
  if (conjuncts.some(({ keywords }) => keywords.nullable)) return [];
  const values =
    conjuncts.flatMap(({ keywords }) => keywords.constraints).find((own) => own.is === 'enum')?.values ?? [];
  return values.every((value) => typeof value !== 'object') ? values : [];
}
