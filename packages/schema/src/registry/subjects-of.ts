import { posix } from 'node:path';
import { type Offer, type SchemaSource, type SchemaType, schemaTypeOf } from '@readset/contract';
import { parseSchema } from '../parse-schema';

export interface OfferedSubject {
  subject: string;
  topic: string;
  schemaType: SchemaType;
  source: SchemaSource;
}

/**
 * Where serializers look for a producer's schemas: `<topic>-value`, which for Protobuf holds a whole file, or with
 * several event types `<topic>-<type>`, as Confluent's TopicRecordNameStrategy has it.
 */
export function subjectsOf({ topics }: Offer): OfferedSubject[] {
  return Object.entries(topics).flatMap(([topic, { schemas }]) => {
    const isOneFile = schemas.every(({ format, main }) => format === 'protobuf' && main === schemas[0]?.main);
    const isOneSubject = isOneFile || schemas.length === 1;
    return (isOneSubject ? schemas.slice(0, 1) : schemas).flatMap((source) => {
      const schemaType = schemaTypeOf(source);
      const name = isOneSubject ? 'value' : (parseSchema(source).name ?? source.type ?? posix.parse(source.main).name);
      return schemaType ? [{ subject: `${topic}-${name}`, topic, schemaType, source }] : [];
    });
  });
}
