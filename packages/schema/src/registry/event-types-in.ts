import { type SchemaSource, schemaTypeOf } from '@readset/contract';
import { registryFormOf } from './registry-form';

/** A registered schema doesn't say which of its types a topic carries: they are those known by name, else its first. */
export function eventTypesIn(source: SchemaSource, known: Set<string>): SchemaSource[] {
  const schemaType = schemaTypeOf(source);
  const types =
    (schemaType && source.type === undefined && registryFormOf(schemaType).typesNamed?.(source, known)) || [];
  return types.length > 0 ? types.map((type) => ({ ...source, type })) : [source];
}
