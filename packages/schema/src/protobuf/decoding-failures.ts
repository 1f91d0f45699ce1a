import type { Json } from '@readset/contract';
import type { Mismatch } from '../format';
import { witnessFor } from '../witness';
import { awkwardValues } from './awkward-values';
import { decodeMessage } from './codec/decode-message';
import { encodeMessage } from './codec/encode-message';
import { type MessagePair, messagePairs, pathIn, witnessIn } from './message-pairs';
import { elementOf, type ProtoField, type ProtoMessage, type ProtoSchema } from './proto-model';
import { messageWith } from './message-with';
import { acceptsWireType, familyOf, isPackable, wireTypeOf } from './wire-types';

/** Its witness is a message of the pair's writer, not of the root. */
type Failure = Pick<Mismatch, 'rule' | 'detail' | 'witness'>;

/** A decoder skips what it doesn't expect. It throws only for a required field, or for a payload that it can't parse. */
export function decodingFailures(reader: ProtoSchema, writer: ProtoSchema): Mismatch[] {
  return messagePairs(reader.root, writer.root).flatMap((pair) =>
    pair.reader.fields.flatMap((field) => {
      const written = pair.writer.byNumber.get(field.number);
      const failure =
        unmetRequirement(field, written, pair.writer) ?? (written && unparsablePayload(field, written, pair));
      if (!failure) return [];
      return {
        ...failure,
        path: pathIn(pair, pair.reader, field),
        readerPlace: field.place,
        writerPlace: (written ?? pair.writer).place,
        witness: witnessIn(pair, failure.witness),
      };
    }),
  );
}

function unmetRequirement(
  field: ProtoField,
  written: ProtoField | undefined,
  writer: ProtoMessage,
): Failure | undefined {
  if (!field.demanded) return undefined;
  const failure = (rule: string, why: string, witness = witnessFor(writer)): Failure => ({
    rule,
    detail: `the reader requires ${field.name}, and ${why}`,
    witness,
  });
  if (!written) return failure('field-missing', `the writer has no field ${field.number}`);
  if (!acceptsWireType(field, wireTypeOf(written))) {
    return failure(
      'type-changed',
      `skips the writer's ${written.type.label}, which is not encoded as ${field.type.label}`,
    );
  }
  if (!written.demanded && !writer.isMapEntry) return failure('field-may-be-absent', 'the writer may leave it out');
  const unknown = symbolUnknownTo(field, written);
  if (unknown === undefined) return undefined;
  return failure(
    'symbol-unknown',
    `its closed ${field.type.label} drops the writer's ${String(unknown)}`,
    messageWith(writer, written, unknown),
  );
}

function symbolUnknownTo(
  { type: reader }: ProtoField,
  { type: writer }: ProtoField,
): string | number | boolean | undefined {
  if (reader.kind !== 'enum' || !reader.closed) return undefined;
  if (writer.kind === 'enum') return writer.values.find(({ number }) => !reader.byNumber.has(number))?.name;
  if (writer.kind === 'boolean') return [false, true].find((value) => !reader.byNumber.has(Number(value)));
  const onTheWire = (value: number): number => (writer.label.startsWith('sint') ? value * 2 : value);
  let value = 0;
  while (reader.byNumber.has(onTheWire(value))) value++;
  return value;
}

/** Whether one kind of length-prefixed payload parses as another depends on its bytes, so the real decoder is asked. */
function unparsablePayload(field: ProtoField, written: ProtoField, pair: MessagePair): Failure | undefined {
  if (wireTypeOf(written) !== 'len' || !acceptsWireType(field, 'len') || isAlwaysParsable(field, written))
    return undefined;
  for (const value of awkwardValues(written.type)) {
    const witness = messageWith(pair.writer, written, value);
    if (witness === undefined || decodes(witness, pair)) continue;
    const detail = `the writer's ${written.type.label} can't always be decoded as the reader's ${field.type.label}`;
    return { rule: 'type-changed', detail, witness };
  }
  return undefined;
}

function isAlwaysParsable(field: ProtoField, written: ProtoField): boolean {
  const [reader, writer] = [elementOf(field.type), elementOf(written.type)];
  if (reader.kind === 'string') return !reader.verified || writer.kind === 'string';
  if (reader.kind === 'bytes') return true;
  // Two messages are a pair of their own.
  return familyOf(reader) === familyOf(writer) && (reader.kind === 'record' || isPackable(reader));
}

function decodes(message: Json, { reader, writer }: MessagePair): boolean {
  const bytes = encodeMessage(writer, message);
  try {
    decodeMessage(reader, bytes);
    return true;
  } catch {
    return false;
  }
}
