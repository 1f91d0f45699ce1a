import type { Format } from '../format';
import type { Field, RecordType } from '../model';
import { gatherFiles } from './files/gather-files';
import { incompatibilities } from './inclusion/incompatibilities';
import { jsonCodec } from './json-codec';
import { misreadings } from './misreadings';
import { type JsonSchema, parseJsonSchema } from './parse-json-schema';
import { readerBranchesFor } from './reader-branches-for';
import { unwelcomeProperties } from './unwelcome-properties';
import { wideIntegers } from './wide-integers';

const fieldsByName = new WeakMap<RecordType, Map<string, Field>>();

export const jsonSchemaFormat: Format = {
  gather: gatherFiles,
  parse: parseJsonSchema,
  incompatibilities: (reader: JsonSchema, writer: JsonSchema) => incompatibilities(reader.node, writer.node),
  decodingFailures: (reader, writer) => unwelcomeProperties(reader.root, writer.root),
  writerFieldFor({ name }, _reader, writer) {
    const fields = fieldsByName.get(writer) ?? new Map(writer.fields.map((field) => [field.name, field]));
    fieldsByName.set(writer, fields);
    return fields.get(name);
  },
  readerBranchesFor,
  misreadings,
  codec: jsonCodec,
  advice: wideIntegers,
};
