import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Decoding, ReadsetError, type SchemaSource, schemaTypeOf, sourceHash } from '@readset/contract';
import type { Codec, RegistryFile, Type } from '@readset/schema';
import { mapFields } from '../examples/map-fields';
import type { Project } from '../source/project';

export interface TopicOptions {
  /** The consumer's own `.avsc`, `.proto` or JSON Schema file. */
  schema?: string;
  /** The record or message, where the schema or the topic has several. */
  type?: string;
  /** Folders or files for the schema's imports. */
  include?: string | string[];
  /** How the consumer decodes Avro. */
  decoding?: Decoding;
}

/** A consumer's own schema, and how it decodes with it. */
export interface Reader {
  source: SchemaSource;
  decoding: Decoding;
  codec: Codec;
  root: Type;
  /** The version of each of its files. */
  hashes: Record<string, string>;
  /** The names of the schema's fields, where the decoder yields no others. */
  names?: Set<string>;
  /** Which message of a `.proto` file this is, as Confluent's framing numbers it. */
  messageIndexes(): number[];
  /** The schema as a registry holds it: each file after those that it refers to. */
  registryFiles(): RegistryFile[];
}

const DECODINGS = `Give \`decoding\` as one of:
  'resolve'  the writer's schema is resolved against this one (a reader schema, or avsc's createResolver)
  'writer'   the writer's schema alone, as KafkaJS's registry client does by default
  'fixed'    this schema alone, whatever wrote the bytes`;

const readers = new Map<string, Reader>();

function fieldNames(root: Type): Set<string> {
  const names = new Set<string>();
  const types = new Set([root]);
  for (const type of types) {
    if (type.kind === 'list') types.add(type.items);
    if (type.kind === 'map') types.add(type.values);
    if (type.kind === 'union') {
      for (const branch of type.branches) types.add(branch);
      for (const tag of type.tags ?? []) names.add(tag);
    }
    for (const field of type.kind === 'record' ? type.fields : []) {
      names.add(field.key).add(field.name);
      if (field.oneof && field.oneofKey) names.add(field.oneof).add(field.oneofKey);
      types.add(field.type);
    }
  }
  return names;
}

function load(path: string, { type, include, decoding }: TopicOptions, project: Project): Reader {
  const schemas = require('@readset/schema') as typeof import('@readset/schema');
  const locate = (given: string): string =>
    existsSync(resolve(project.root, given)) ? resolve(project.root, given) : resolve(given);
  if (!existsSync(locate(path))) {
    throw new ReadsetError('bad-input', `${path}: there is no such file. Write its path from ${project.root}.`);
  }
  const source = schemas.readSchemaSource(locate(path), {
    type,
    include: [include ?? []].flat().map(locate),
    root: project.root,
  });
  const isAvro = source.format === 'avro';
  if (isAvro && !['resolve', 'writer', 'fixed'].includes(decoding ?? '')) {
    throw new ReadsetError('usage', `${path}: Readset needs to know how this consumer decodes Avro. ${DECODINGS}`);
  }
  const schema = schemas.parseSchema(source);
  const yieldsOnlyItsOwn = isAvro ? decoding !== 'writer' : source.format === 'protobuf';
  let files: RegistryFile[] | undefined;
  return {
    source,
    decoding: isAvro && decoding ? decoding : 'resolve',
    codec: schemas.formatOf(source.format).codec(schema),
    root: schema.root,
    hashes: mapFields(source.files, sourceHash),
    names: yieldsOnlyItsOwn ? fieldNames(schema.root) : undefined,
    messageIndexes: () => schemas.messageIndexes(schema),
    registryFiles: () => (files ??= schemas.registryFormOf(schemaTypeOf(source) ?? 'JSON').files(source)),
  };
}

export function readerOf(options: TopicOptions, project: Project): Reader | undefined {
  if (options.schema === undefined) return undefined;
  const key = JSON.stringify([project.root, options]);
  const reader = readers.get(key) ?? load(options.schema, options, project);
  readers.set(key, reader);
  return reader;
}
