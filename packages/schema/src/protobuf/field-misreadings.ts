import type { Json } from '@readset/contract';
import type { Misreading } from '../format';
import { witnessFor } from '../witness';
import { isRepeated, type ProtoField, type ProtoMessage } from './proto-model';
import { messageWith, messageWithBoth } from './message-with';
import { acceptsWireType, wireTypeOf } from './wire-types';

export function fieldMisreadings(field: ProtoField, reader: ProtoMessage, writer: ProtoMessage): Misreading[] {
  const written = writer.byNumber.get(field.number);
  if (!written) return [];
  const found: Misreading[] = [];
  if (field.delimited !== written.delimited) {
    const detail = `only the ${field.delimited ? 'reader' : 'writer'} encodes it as a group, so the reader skips it`;
    found.push({ rule: 'type-changed', detail, value: messageWith(writer, written) });
  }
  if (written.type.kind === 'map' && field.type.kind === 'record') {
    const detail = `the reader's single ${field.type.label} can't hold the writer's ${written.type.label}`;
    found.push({ rule: 'type-changed', detail, value: messageWith(writer, written) });
  }
  const rival = field.oneof && displacing(field, written, reader, writer);
  if (rival) {
    const detail = `the writer may set both ${written.name} and ${rival.name}, and the reader's oneof ${field.oneof} keeps only the last`;
    found.push({
      rule: 'value-truncated',
      detail,
      value: messageWithBoth(writer, written, rival, valueKnownTo(reader, rival)),
    });
  }
  if (written.implicit && !isRepeated(field.type) && field.default) {
    const detail = "the writer never sends a zero, so the reader takes its own default in that zero's place";
    found.push({ rule: 'type-changed', detail, value: witnessFor(writer, [{ field: written }]) });
  }
  return found;
}

/** Encoders write fields in the order of their numbers, and the last member of a oneof on the wire clears the others. */
function displacing(
  field: ProtoField,
  written: ProtoField,
  reader: ProtoMessage,
  writer: ProtoMessage,
): ProtoField | undefined {
  return writer.fields.find((other) => {
    const member = reader.byNumber.get(other.number);
    if (!member || other.number <= written.number || member.oneof !== field.oneof) return false;
    return (!written.oneof || other.oneof !== written.oneof) && acceptsWireType(member, wireTypeOf(other));
  });
}

/** A number that the reader's closed enum lacks is set aside, and so displaces nothing. */
function valueKnownTo(reader: ProtoMessage, { number, type, implicit }: ProtoField): Json | undefined {
  const own = reader.byNumber.get(number)?.type;
  if (own?.kind !== 'enum' || !own.closed || (type.kind !== 'enum' && type.kind !== 'integer')) return undefined;
  const written = own.values.map((value) => value.number).filter((value) => value !== 0 || !implicit);
  if (type.kind === 'enum') return written.map((value) => type.byNumber.get(value)?.name).find(Boolean);
  return written.find((value) => value >= 0);
}
