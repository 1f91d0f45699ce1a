import { isJsonObject, parseJson } from '@readset/contract';
import { type Field, formatOf, type Mismatch, type Schema } from '@readset/schema';
import type { Reader } from './readers-for';
import type { Writer } from './writer';

/** Why records fail, as far as the schemas tell. A decoder's own error is never shown, since it may quote a value. */
export type Cause = Pick<Mismatch, 'detail'> & Partial<Pick<Mismatch, 'path'>>;

export interface Decoder {
  /** Absent where no record can be decoded. Throws where one can't. */
  decode?: (bytes: Buffer) => unknown;
  /** The schema that the records are taken to follow. */
  schema?: Schema;
  isText: boolean;
  cause: Cause;
}

/** Decodes a writer's records as the consumer would. */
export function decoderFor({ own, decoding }: Reader, writer: Writer): Decoder {
  const failing = (detail: string): Decoder => ({ isText: false, cause: { detail } });
  if (writer.fault) return failing(writer.fault);
  const schema = writer.schema ?? own;
  const format = schema?.source.format ?? 'json-schema';
  if (own && own.source.format !== format && !writer.isText) {
    return failing(`they are ${format}, and it decodes ${own.source.format}`);
  }
  if (!schema || format === 'json-schema' || writer.isText) {
    const demanded = decoding === 'writer' ? [] : demandedFields(own);
    return textDecoder(own && own.source.format !== format ? own : schema, demanded);
  }
  if (!writer.schema && format === 'avro' && decoding !== 'fixed') {
    return failing('they have no Confluent prefix to name their schema, and --schema gives none');
  }
  const [mismatch] = own ? formatOf(format).decodingFailures(own, schema, decoding) : [];
  return {
    decode: formatOf(format)
      .codec(own ?? schema)
      .decoder(schema, own ? decoding : 'writer'),
    schema,
    isText: false,
    cause: mismatch ?? { detail: 'their bytes do not fit the schema' },
  };
}

/** A record that another tool has turned into JSON would still have failed without a field that the reader demands. */
function demandedFields(own: Schema | undefined): Field[] {
  if (own?.root.kind !== 'record' || own.source.format === 'json-schema') return [];
  return own.root.fields.filter(({ demanded }) => demanded);
}

function textDecoder(schema: Schema | undefined, demanded: Field[]): Decoder {
  return {
    schema,
    isText: true,
    cause: {
      detail: `they are not valid JSON${demanded.length > 0 ? ', or lack a field that its schema demands' : ''}`,
    },
    decode(bytes) {
      const value = parseJson(bytes.toString(), 'The record');
      const has = (key: string): boolean => isJsonObject(value) && Object.hasOwn(value, key);
      if (demanded.some(({ key, name }) => !has(key) && !has(name))) throw new Error('A demanded field is absent.');
      return value;
    },
  };
}
