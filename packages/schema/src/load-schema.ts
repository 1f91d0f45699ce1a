import type { Schema } from './model';
import { parseSchema } from './parse-schema';
import { readSchemaSource, type SchemaFileOptions } from './read-schema-source';

export function loadSchema(path: string, options?: SchemaFileOptions): Schema {
  return parseSchema(readSchemaSource(path, options));
}
