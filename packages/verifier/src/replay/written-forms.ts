import { types } from 'node:util';
import { stringifyJson } from '@readset/contract';
import { formatOf, mostIndexes, type Schema } from '@readset/schema';
import { readFrame } from '../confluent-frame';
import { asJson } from './as-json';
import { omittedFields } from './omitted-fields';
import { reasonOf } from './problem';

/** A produced message as one of the producer's schemas writes it, or why that schema can't. */
export type WrittenForm = { writer: Schema; payload: Buffer } | { writer: Schema; refusal: string };

const SHOWN_FIELDS = 5;

function checked(writer: Schema, message: unknown): void {
  formatOf(writer.source.format).codec(writer).complete(message);
  const omitted = omittedFields(writer, message);
  if (omitted.length > 0) throw new Error(`it lacks ${omitted.slice(0, SHOWN_FIELDS).join(', ')}`);
}

function attempt(writer: Schema, write: () => Buffer): WrittenForm {
  try {
    return { writer, payload: write() };
  } catch (error) {
    // The codecs speak of examples, which is what they are usually given.
    return { writer, refusal: reasonOf(error).replace(/\b([Tt]he) example/g, '$1 message') };
  }
}

/** Bytes have two forms where they may be framed, since a bare Avro record can also begin with a zero. */
export function writtenForms(content: unknown, writer: Schema): WrittenForm[] {
  const { format } = writer.source;
  const codec = formatOf(format).codec(writer);
  const isJson = format === 'json-schema';
  if (!isJson && !types.isUint8Array(content)) {
    return [
      attempt(writer, () => {
        checked(writer, content);
        return codec.encode(content);
      }),
    ];
  }
  const isSerialised = types.isUint8Array(content) || (typeof content === 'string' && /^\s*[{["]/.test(content));
  const bytes = Buffer.from(isSerialised ? (content as Uint8Array | string) : stringifyJson(asJson(content)));
  const frame = readFrame(bytes, format === 'protobuf' ? mostIndexes(writer) : undefined);
  return [...(frame ? [frame.payload] : []), bytes].map((payload) =>
    attempt(writer, () => {
      const decoded = codec.decoder()(payload);
      if (isJson) checked(writer, decoded);
      return payload;
    }),
  );
}
