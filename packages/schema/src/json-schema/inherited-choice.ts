import { type Discriminator, discriminatorOf } from './discriminator-of';
import type { SchemaNode } from './schema-node';
import { withoutWrappers } from './without-wrappers';

/** Used by itself, a parent with a discriminator stands for its subtypes. Within one of them, it does not. */
export function inheritedChoice(node: SchemaNode): Discriminator | undefined {
  const discriminator = discriminatorOf(withoutWrappers(node, { evenNullable: true }));
  return discriminator?.isInherited && discriminator.subtypes.size > 0 ? discriminator : undefined;
}
