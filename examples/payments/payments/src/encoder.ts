import { readFileSync } from 'node:fs';
import { Type } from 'avsc';

/** Throws unless the event has the schema's fields and no others. */
export function encoder(schemaFile: string): (event: object) => Buffer {
  const schema = Type.forSchema(JSON.parse(readFileSync(schemaFile, 'utf8')));
  return (event) => {
    if (!schema.isValid(event, { noUndeclaredFields: true })) throw new Error(`The event does not fit ${schemaFile}`);
    return schema.toBuffer(event);
  };
}
