import { type Field, formatOf } from '@readset/schema';
import { absenceFacts } from './absence-facts';
import { identityFacts } from './identity-facts';
import { oneofFacts } from './oneof-facts';
import type { Facts, Problem } from '../problem';
import { decodesThroughReader, type Reading } from '../reads/reading';
import type { FieldStop } from '../walk/stops';
import { unsetFacts } from './unset-facts';

/** Whether a field that the consumer needs is there, and is still the same field. */
export function fieldProblems(stop: FieldStop, reading: Reading): Problem[] {
  const { need, fields, objects, variant } = stop;
  const { writer } = fields;
  const facts = [
    ...(writer ? [...identityFacts(stop, writer, reading), ...arrival(stop, reading)] : []),
    ...absenceFacts(stop, reading),
    ...oneofFacts(stop, reading),
    ...unsetFacts(stop, reading),
    ...(writer && need.isRead ? remarks(stop, writer) : []),
  ];
  const place = writer?.place ?? objects.writer.place;
  return facts.map((fact) => ({ path: need.path, need, variant, place, ...fact }));
}

/** What the field's place in its record, rather than its type, may do to its value. */
function arrival({ fields, objects: { reader, writer }, route }: FieldStop, reading: Reading): Facts[] {
  if (!decodesThroughReader(reading) || !fields.reader || reader?.kind !== 'record' || writer.kind !== 'record')
    return [];
  const misreadings = formatOf(reading.format).fieldMisreadings?.(fields.reader, reader, writer) ?? [];
  return misreadings.map(({ value, ...facts }) => ({ ...facts, witness: { route, leaf: value } }));
}

function remarks({ fields }: FieldStop, { deprecated, doc }: Field): Facts[] {
  const facts: Facts[] = deprecated ? [{ rule: 'field-deprecated', detail: 'the producer has deprecated it' }] : [];
  const earlier = (fields.before ?? fields.reader)?.doc;
  // A consumer's own schema often leaves descriptions out, so only a baseline shows that one is new.
  const isNew = fields.before !== undefined && fields.before !== fields.reader;
  if (!doc || doc === earlier || (!earlier && !isNew)) return facts;
  const detail = earlier ? `its description changed from "${earlier}" to "${doc}"` : `it is now described as "${doc}"`;
  return [...facts, { rule: 'doc-changed', detail }];
}
