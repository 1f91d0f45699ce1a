import type { Mismatch } from '../format';
import { witnessFor } from '../witness';
import type { AvroField } from './avro-type';
import { fitsDefault } from './fits-default';
import type { AvroSchema } from './parse-avro';

/**
 * Avro 1.12 lets a union's default be of any branch, but avsc refuses to load such a writer's schema. A reader whose
 * own schema has one is evidently decoded by something else.
 */
export function unloadableDefaults(reader: AvroSchema, writer: AvroSchema): Mismatch[] {
  const fields = lateDefaults(writer);
  if (fields.length === 0 || lateDefaults(reader).length > 0) return [];
  const witness = witnessFor(writer.root);
  return fields.map(({ name, place }) => ({
    rule: 'default-unloadable',
    path: '',
    detail: `the default of the writer's ${name} is not of its union's first branch, so avsc can't load the schema`,
    writerPlace: place,
    witness,
  }));
}

function lateDefaults(schema: AvroSchema): AvroField[] {
  return schema.records
    .flatMap((record) => record.fields)
    .filter((field) => field.default !== undefined && !fitsDefault(field.type, field.default, 'first'));
}
