import type { Json } from '@readset/contract';
import type { SchemaNode } from '../../schema-node';
import type { Shape } from './formula';

const listed = new WeakMap<SchemaNode, Json[] | undefined>();

/** The scalars that a formula plainly limits a value to, if it does. For one that nothing meets, there are none. */
export function listedValues(shape: Shape): Json[] | undefined {
  if (shape.is === 'enum') return shape.values;
  if (shape.is === 'some' && shape.parts.length === 0) return [];
  if (shape.is !== 'schema') return undefined;
  if (!listed.has(shape.node)) listed.set(shape.node, read(shape.node));
  return listed.get(shape.node);
}

function read({ conjuncts }: SchemaNode): Json[] | undefined {
  if (conjuncts.some(({ keywords }) => keywords.nullable)) return undefined;
  if (conjuncts.some(({ spot }) => spot.value === false)) return [];
  const values = conjuncts.flatMap(({ keywords }) => keywords.constraints).find((own) => own.is === 'enum')?.values;
  return values?.every((value) => typeof value !== 'object') ? values : undefined;
}
