import { type Field, formatOf, tellingValue } from '@readset/schema';
import { changedUnit } from '../values/changed-unit';
import { shortName } from '../pairing/match-event-types';
import type { Facts } from '../problem';
import { decodesThroughReader, type Reading } from '../reads/reading';
import { fieldAt } from '../shapes';
import type { FieldStop } from '../walk/stops';

/** Where fields match by number, position or alias, another name may be a rename or another field. */
export function identityFacts(stop: FieldStop, writer: Field, reading: Reading): Facts[] {
  const { fields, objects, route } = stop;
  const { reader } = fields;
  if (!decodesThroughReader(reading) || !reader || reader.key === writer.key) return [];
  const witnessOf = (field: Field): Facts['witness'] => ({
    route: [...route, { field }],
    leaf: tellingValue(field.type),
  });
  const isByNumber = writer.number !== undefined;
  const isByPlace = isByNumber || reading.resolution?.decoding === 'fixed';
  const carries = `${isByNumber ? `its number, ${writer.number},` : 'its position'} now carries ${writer.name}`;
  const suspect = (reason: string): Facts[] => [
    { rule: 'field-renumbered', severity: 'risk', instance: writer.key, detail: `${carries}${reason}` },
  ];

  const moved = fieldAt(objects.writer, reader.key);
  const former = fieldAt(objects.before, writer.key);
  const isReused =
    objects.before !== undefined && (!fields.before || (former !== undefined && former !== fields.before));
  if (isByPlace && (moved ?? fieldAt(objects.reader, writer.key) ?? isReused)) {
    return [{ rule: 'field-renumbered', detail: carries, witness: witnessOf(moved ?? writer) }];
  }
  const unit = changedUnit(reader.name, writer.name);
  if (unit) {
    const detail = `the producer calls it ${writer.name}, which is in ${unit.to} and not in ${unit.from}`;
    return [{ rule: 'meaning-changed', severity: 'risk', instance: unit.to, detail, witness: witnessOf(writer) }];
  }
  if (!isByPlace) return [];
  if (objects.writer.kind === 'record' && objects.writer.reservedNames?.includes(reader.name)) {
    return suspect(`, and the name ${reader.name} is reserved, as a removed field's is`);
  }
  if (isByNumber && isRetyped(fields.before, writer))
    return suspect(`, which has another type too, ${writer.type.label}`);
  if (isByNumber && isAnotherMessage(objects)) return suspect(` of another message, ${objects.writer.label}`);
  if (!isByNumber && !hasAliasIn(objects, writer, reading)) return suspect(', and no alias says that this is a rename');
  return [{ rule: 'field-renamed', detail: `the producer calls it ${writer.name}` }];
}

/** A named type may itself be renamed, so only a scalar's label counts. */
function isRetyped(before: Field | undefined, { name, type }: Field): boolean {
  if (!before || before.name === name) return false;
  const isScalar = !['record', 'enum', 'list', 'map'].includes(type.kind);
  return isScalar ? before.type.label !== type.label : before.type.kind !== type.kind;
}

/** A renamed message keeps some of its fields' names, and renamed fields keep their message's. */
function isAnotherMessage({ reader, writer }: FieldStop['objects']): boolean {
  if (reader?.kind !== 'record' || shortName(reader.label) === shortName(writer.label)) return false;
  return !reader.fields.some(({ key }) => fieldAt(writer, key));
}

function hasAliasIn({ reader, writer }: FieldStop['objects'], renamed: Field, { format }: Reading): boolean {
  if (reader?.kind !== 'record' || writer.kind !== 'record') return false;
  return formatOf(format).writerFieldFor(renamed, writer, reader, 'resolve') !== undefined;
}
