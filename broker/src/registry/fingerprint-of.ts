import { contentHash, type SchemaSource, type SchemaType } from '@readset/contract';
import { registryFormOf } from '@readset/schema';

/** Equal for all spellings of a schema, whether it came in a registration or in a producer's files. */
export function fingerprintOf(schemaType: SchemaType, source: SchemaSource): string {
  return contentHash([schemaType, registryFormOf(schemaType).normalForm(source)]);
}
