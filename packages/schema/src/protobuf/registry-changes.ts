import { groupBy } from '@readset/contract';
import type { Mismatch } from '../format';
import { witnessFor } from '../witness';
import { elementOf, type ProtoField, type ProtoMessage, type ProtoType } from './proto-model';
import { messageWith, messageWithBoth } from './message-with';
import { familyOf, isPackable } from './wire-types';

/** Its witness is a message of the writer's type, not of the root's. */
export type FieldChange = Omit<Mismatch, 'path'> & { field: ProtoField };

/** The changes to one message's own fields that Confluent's registry refuses. */
export function registryChanges(reader: ProtoMessage, writer: ProtoMessage): FieldChange[] {
  const changes: FieldChange[] = [];
  const oneofs = groupBy(
    reader.fields.filter(({ oneof }) => oneof),
    ({ oneof }) => oneof,
  );

  function report(rule: string, field: ProtoField, detail: string, witness?: Mismatch['witness']): void {
    const readerPlace = (reader.byNumber.get(field.number) ?? reader).place;
    const writerPlace = (writer.byNumber.get(field.number) ?? writer).place;
    changes.push({ rule, field, detail, readerPlace, writerPlace, witness });
  }

  for (const field of reader.fields) {
    const written = writer.byNumber.get(field.number);
    if (field.demanded && (!written || written.oneof)) {
      report(
        'required-field-added',
        field,
        `the reader requires ${field.name}, which the writer may not send`,
        witnessFor(writer),
      );
    }
    if (!written) continue;
    if (!isSameKind(field.type, written.type) || field.delimited !== written.delimited) {
      const detail = `field ${field.number} is ${described(written)} to the writer and ${described(field)} to the reader`;
      report('type-changed', field, detail, messageWith(writer, written));
    } else if (field.label && written.label && field.label !== written.label && isPackable(elementOf(field.type))) {
      const detail = `field ${field.number} is ${written.label} to the writer and ${field.label} to the reader`;
      report('label-changed', field, detail, field.demanded ? witnessFor(writer) : messageWith(writer, written));
    }
  }

  for (const written of writer.fields) {
    const field = reader.byNumber.get(written.number);
    if (written.demanded && !field) {
      report('required-field-removed', written, `the reader lacks ${written.name}, which the writer requires`);
    }
    if (written.oneof && oneofs.has(written.oneof) && field?.oneof !== written.oneof) {
      const detail = `the reader's oneof ${written.oneof} lacks ${written.name}`;
      report('oneof-field-removed', written, detail, messageWith(writer, written));
    }
  }

  for (const [oneof, members] of oneofs) {
    const known = members.flatMap(({ number }) => writer.byNumber.get(number) ?? []);
    const moved = known.find((written) => !written.oneof) ?? known.findLast((written) => written.oneof !== oneof);
    const other = known.find((written) => written !== moved && (!written.oneof || written.oneof !== moved?.oneof));
    if (!moved || !other) continue;
    const detail = `the writer may set both ${moved.name} and ${other.name}, and the reader's oneof ${oneof} keeps one`;
    report(
      'moved-into-oneof',
      reader.byNumber.get(moved.number) ?? moved,
      detail,
      messageWithBoth(writer, moved, other),
    );
  }
  return changes;
}

function isSameKind(reader: ProtoType, writer: ProtoType): boolean {
  if (reader.kind === 'map' || writer.kind === 'map') {
    if (reader.kind !== 'map' || writer.kind !== 'map') return false;
    return isSameKind(reader.keys, writer.keys) && isSameKind(reader.values, writer.values);
  }
  const ours = elementOf(reader);
  const theirs = elementOf(writer);
  if (ours.kind === 'record' && theirs.kind === 'record') return ours.localName === theirs.localName;
  return familyOf(ours) === familyOf(theirs);
}

function described({ type, delimited }: ProtoField): string {
  return delimited ? `${type.label}, as a group,` : type.label;
}
