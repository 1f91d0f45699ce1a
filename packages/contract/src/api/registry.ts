import { posix } from 'node:path';
import { limits } from '../limits';
import { ReadsetError } from '../readset-error';
import type { SchemaSource } from '../schema-source';

/** The formats, by the names that Confluent's API gives them. */
export const SCHEMA_TYPES = {
  AVRO: { format: 'avro', ending: 'avsc' },
  JSON: { format: 'json-schema', ending: 'json' },
  PROTOBUF: { format: 'protobuf', ending: 'proto' },
} as const;

export type SchemaType = keyof typeof SCHEMA_TYPES;

export interface SubjectVersion {
  subject: string;
  version: number;
}

export interface SchemaReference extends SubjectVersion {
  /** An Avro type's full name, a Protobuf import, or the address in a `$ref`. */
  name: string;
}

/** One file, as a schema registry takes and gives it. */
export interface RegistrySchema {
  schema: string;
  /** Absent means Avro. */
  schemaType?: SchemaType;
  references?: SchemaReference[];
}

export function schemaTypeOf({ format }: SchemaSource): SchemaType | undefined {
  return (Object.keys(SCHEMA_TYPES) as SchemaType[]).find((type) => SCHEMA_TYPES[type].format === format);
}

/** The schema with all that it refers to. Of two references with one name, the nearer counts. */
export async function followReferences(
  schema: RegistrySchema,
  shownAs: string,
  lookUp: (reference: SchemaReference) => Promise<RegistrySchema>,
): Promise<SchemaSource> {
  const schemaType = schema.schemaType ?? 'AVRO';
  const { format, ending } = SCHEMA_TYPES[schemaType];
  const main = `<${shownAs}>.${ending}`;
  const files = new Map([[main, schema]]);
  let characters = schema.schema.length;
  for (const [importer, file] of files) {
    for (const reference of file.references ?? []) {
      const isRelative = format === 'json-schema' && !URL.canParse(reference.name);
      const path = isRelative ? posix.join(posix.dirname(importer), reference.name) : reference.name;
      if (files.has(path)) continue;
      const found = await lookUp(reference);
      if ((found.schemaType ?? 'AVRO') !== schemaType) {
        throw new ReadsetError('bad-input', `The ${shownAs} is ${schemaType}, and "${reference.name}" is not.`);
      }
      characters += found.schema.length;
      if (files.set(path, found).size > limits.filesPerSchema || characters > limits.requestBytes)
        throw tooLarge(shownAs);
    }
  }
  const texts = Object.fromEntries([...files].map(([path, file]) => [path, file.schema]));
  // To a registry the whole file is the schema, even one that holds only definitions.
  return { format, main, files: texts, ...(format === 'json-schema' && { type: '#' }) };
}

function tooLarge(shownAs: string): ReadsetError {
  const limit = `${limits.filesPerSchema} files and ${limits.requestBytes >> 20} MiB`;
  return new ReadsetError('over-limit', `The references of the ${shownAs} pass the limit of ${limit}.`);
}
