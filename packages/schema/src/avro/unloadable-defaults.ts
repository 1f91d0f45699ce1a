import type { Mismatch } from '../format';
import { witnessFor } from '../witness';
import type { AvroField } from './avro-type';
import { fitsDefault } from './fits-default';
import type { AvroSchema } from './parse-avro';

/**
 * avsc refuses to load a writer's schema with a default that only Apache Avro takes. A reader whose own schema has
 * one is evidently decoded by something else.
 */
export function unloadableDefaults(reader: AvroSchema, writer: AvroSchema): Mismatch[] {
  const fields = refusedDefaults(writer);
  if (fields.length === 0 || refusedDefaults(reader).length > 0) return [];
  const witness = witnessFor(writer.root);
  return fields.map(({ name, type, place }) => ({
    rule: 'default-unloadable',
    path: '',
    detail: `the default of the writer's ${name} is not ${type.avro === 'union' ? "of its union's first branch" : `a plain ${type.label}`}, so avsc can't load the schema`,
    writerPlace: place,
    witness,
  }));
}

function refusedDefaults(schema: AvroSchema): AvroField[] {
  return schema.records
    .flatMap((record) => record.fields)
    .filter((field) => field.default !== undefined && !fitsDefault(field.type, field.default, 'avsc'));
}
