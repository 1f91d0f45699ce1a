// The judge of the simulation: avsc and protobufjs on real bytes. Nothing here uses Readset's reading of a schema.
import { Type } from 'avsc';
import { parse } from 'protobufjs';
import { type Design, isText, type Member, sourceOf, symbolsOf } from './design';
import type { Reader } from './reader';

const MESSAGES = [0, 1, 2, 3];
const codecs = new WeakMap<Design, any>();

/** How the reader fails on the writer's messages, if it does. */
export function harmTo(reader: Reader, writer: Design): string | undefined {
  for (const index of MESSAGES) {
    const sent = Object.fromEntries(writer.members.map((member) => [member.name, valueOf(member, index)]));
    let received: any;
    try {
      received = transmit(sent, writer, reader);
    } catch (error) {
      return `can't decode: ${error.message}`;
    }
    for (const read of reader.reads) {
      const written = writer.members.find(({ concept }) => concept === read.concept);
      const value = received[read.name];
      if (!arrives(value, read, written, written && sent[written.name], reader)) {
        return `gets ${JSON.stringify(value)} for ${read.name}, which was ${written ? `${written.type} ${sent[written.name]}` : 'not sent'}`;
      }
    }
  }
  return undefined;
}

function arrives(
  value: any,
  read: Reader['reads'][number],
  written: Member | undefined,
  sent: any,
  { decoding }: Reader,
): boolean {
  if (!written) return read.optional && (!value || value === 'A');
  if (value !== sent) return false;
  if (value === null) return Boolean(read.nullable);
  // A consumer with no schema states no unit, so nothing can be held against a producer for one.
  const isOtherUnit =
    decoding && read.type !== written.type && [read, written].every(({ type }) => type.startsWith('mi'));
  // Nor do its examples of a free string rule out other strings.
  const known = decoding || written.type !== 'string' ? symbolsOf(read.type) : undefined;
  return !isOtherUnit && isText(read.type) === (typeof value === 'string') && (known?.includes(value) ?? true);
}

/** Values tell the fields apart, and between them the messages hold each type's awkward ones. */
function valueOf({ concept, type, nullable, number }: Member, index: number): string | number | null {
  if (nullable && index === 3) return null;
  const symbols = symbolsOf(type);
  if (symbols) return symbols[(index + number) % symbols.length];
  if (type === 'string') return `${concept}-${index}`;
  const magnitude = /^int(32)?$/.test(type) ? 1000 : 2 ** 40;
  return [1, magnitude, -magnitude, 2][index] * (number + 1);
}

function transmit(message: object, writer: Design, { schema, decoding }: Reader): object {
  const [ours, theirs] = [codecOf(schema), codecOf(writer)];
  if (writer.format === 'protobuf') {
    return ours.toObject(ours.decode(theirs.encode(theirs.fromObject(message)).finish()), {
      longs: Number,
      defaults: true,
    });
  }
  const bytes = theirs.toBuffer(message);
  if (decoding === 'resolve') return ours.fromBuffer(bytes, ours.createResolver(theirs));
  return (decoding === 'fixed' ? ours : theirs).fromBuffer(bytes);
}

function codecOf(design: Design): any {
  if (!codecs.has(design)) {
    const { main, files } = sourceOf(design);
    codecs.set(
      design,
      design.format === 'avro' ? Type.forSchema(JSON.parse(files[main])) : parse(files[main]).root.lookupType('Event'),
    );
  }
  return codecs.get(design);
}
