import type { RegistryClient } from '@readset/client';
import { limits, noneIfUnknown, ReadsetError, type SchemaSource } from '@readset/contract';
import { type Codec, formatOf, messageAt, mostIndexes, parseSchema, type Schema } from '@readset/schema';
import { readFrame } from '../confluent-frame';
import type { Writer } from './writer';

export type Registry = Pick<RegistryClient, 'schemaById'>;

export interface Written {
  writer: Writer;
  payload: Buffer;
}

/** Says what wrote each record of a dump: by its Confluent prefix, or else by the schema that the user gave. */
export class DumpWriters {
  readonly #sources = new Map<number, { source?: SchemaSource; mostIndexes?: number }>();
  readonly #writers = new Map<number | string, Writer>();
  readonly #unframed: Writer;
  readonly #givenCodec: Codec | undefined;

  constructor(
    private readonly registry: Registry | undefined,
    private readonly given: Schema | undefined,
  ) {
    this.#unframed = { label: given?.source.main ?? 'no named schema', schema: given };
    this.#givenCodec = given && formatOf(given.source.format).codec(given);
  }

  /** A promise only for the first record of each schema id. */
  find(bytes: Buffer): Written | Promise<Written> {
    const frame = readFrame(bytes);
    if (!frame || this.#isBareAvro(bytes, frame.payload)) return { writer: this.#unframed, payload: bytes };
    const { schemaId } = frame;
    const known = this.#sources.get(schemaId);
    if (!known) return this.#fetch(schemaId).then(() => this.find(bytes));
    const { indexes, payload } = (known.mostIndexes !== undefined && readFrame(bytes, known.mostIndexes)) || frame;
    // An empty list is short for the first message.
    const key = indexes ? `${schemaId}:${indexes.join() || 0}` : schemaId;
    return { writer: this.#writers.get(key) ?? this.#add(key, writerOf(schemaId, known.source, indexes)), payload };
  }

  /** Avro with no prefix may start with a zero too. */
  #isBareAvro(bytes: Buffer, payload: Buffer): boolean {
    const codec = this.#givenCodec;
    return codec?.endOf?.(payload, 0) !== payload.length && codec?.endOf?.(bytes, 0) === bytes.length;
  }

  async #fetch(id: number): Promise<void> {
    if (!this.registry && !this.given) {
      const next = 'Say where it is with --registry or --broker, or give its file with --schema.';
      throw new ReadsetError('usage', `A record was written with schema ${id}. ${next}`);
    }
    const source = this.registry ? await this.registry.schemaById(id).catch(noneIfUnknown) : this.given?.source;
    this.#sources.set(id, {
      source,
      mostIndexes: source?.format === 'protobuf' ? mostIndexes(parseSchema(source)) : undefined,
    });
  }

  #add(key: number | string, writer: Writer): Writer {
    if (this.#writers.set(key, writer).size <= limits.writerSchemas) return writer;
    const problem = `The records name more than the limit of ${limits.writerSchemas} schemas.`;
    throw new ReadsetError(
      'over-limit',
      `${problem} If they have no Confluent prefix, give their schema with --schema.`,
    );
  }
}

function writerOf(schemaId: number, source: SchemaSource | undefined, indexes?: number[]): Writer {
  const label = `schema ${schemaId}`;
  if (!source)
    return {
      label,
      schemaId,
      fault: 'the registry has no schema with that id (name the one that their writer used with --registry)',
    };
  let schema = parseSchema(source);
  try {
    if (indexes) schema = parseSchema({ ...source, type: messageAt(source, indexes) });
  } catch {
    return { label, schemaId, fault: 'their prefix points to no message of that schema' };
  }
  return { label: schema.name ? `${label} (${schema.name})` : label, schemaId, schema };
}
