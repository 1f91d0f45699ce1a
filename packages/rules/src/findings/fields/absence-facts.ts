import { stringifyJson } from '@readset/contract';
import type { Field, Type } from '@readset/schema';
import type { Need } from '../reads/need';
import type { Facts } from '../problem';
import { decodesThroughReader, isJsonFormat, type Reading } from '../reads/reading';
import { fieldAt, membersOf } from '../shapes';
import { isShownEachSibling, isShownWithout } from './shown-without';
import type { FieldStop } from '../walk/stops';

/** Whether the consumer may find nothing at a key, because the writer lacks the field or may leave it out. */
export function absenceFacts(stop: FieldStop, reading: Reading): Facts[] {
  const { need, fields, route } = stop;
  const isTolerated = toleratesAbsence(need, reading);
  if (fields.writer && isTolerated) return [];
  const facts = fields.writer ? leftOut(stop, fields.writer, reading) : unlisted(stop, isTolerated, reading);
  return facts.map((fact) => ({ witness: { route }, ...fact }));
}

export function toleratesAbsence({ optional, nullable }: Need, { format }: Reading): boolean {
  // Protobuf has no null on the wire: a decoder shows an unset field as null.
  return Boolean(optional ?? (format === 'protobuf' && nullable));
}

function leftOut(stop: FieldStop, writer: Field, reading: Reading): Facts[] {
  const { need, fields, objects } = stop;
  const { presence } = writer;
  const { format } = reading;
  if (presence === 'always' || isShownEachSibling(stop, reading)) return [];
  const isAlone = membersOf(objects.writer, writer).length < 2;
  // A reader with no presence gets a zero for an unset field, as it did before. In a oneof, a sibling may displace it.
  if (format === 'protobuf' && isAlone && fields.reader?.presence === 'always' && !fields.reader.demanded) return [];
  const facts = { rule: 'field-may-be-absent', instance: presence } as const;
  // Protobuf can't promise that a message field is set, so only a promise taken back is worth a finding.
  if (!need.isRead || (presence === 'unstated' && format === 'protobuf')) {
    const wasPromised = (fields.before ?? fields.reader)?.presence === 'always';
    return wasPromised ? [{ ...facts, producersAlone: true, detail: 'the producer may now leave it out' }] : [];
  }
  if (presence === 'optional') return [{ ...facts, detail: 'the producer may leave it out' }];
  return [{ ...facts, needsBaseline: true, detail: "the producer's schema does not list it as required" }];
}

function unlisted(stop: FieldStop, isTolerated: boolean, reading: Reading): Facts[] {
  const { need, key, objects, fields, variants } = stop;
  const { writer } = objects;
  const isNeededForCertain = need.isRead && !isTolerated;
  const decoded = decodesThroughReader(reading) ? fields.reader : undefined;

  const isRefused = writer.kind === 'map' && writer.allowsKey?.(key) === false;
  if (takesAnyKey(writer, reading) && !isRefused && !fields.before && !fields.reader) {
    const detail = "the producer's schema does not list it";
    return isNeededForCertain && writer.kind !== 'map' ? [{ rule: 'field-may-be-absent', detail }] : [];
  }
  if (!decoded && variants.some((variant) => fieldAt(variant, key))) {
    const wasHere = fields.before !== undefined && objects.before?.label === writer.label;
    if (!wasHere && (!isNeededForCertain || isShownWithout(stop, reading))) return [];
    const detail = `the producer may send a ${writer.label}, which lacks it`;
    return [{ rule: 'field-may-be-absent', detail, instance: writer.label, producersAlone: isTolerated }];
  }

  const fallback = decoded?.default === undefined ? undefined : stringifyJson(decoded.default);
  const detail = `the producer's schema has no such field${fallback ? `, so it would get the default ${fallback}` : ''}`;
  if (!isTolerated) return [{ rule: 'field-missing', detail }];
  const missing: Facts = { rule: 'field-missing', severity: 'risk', producersAlone: true, detail };
  if (!fallback || !need.isRead) return [missing];
  const filled = `records that lack it are read with its own default, ${fallback}`;
  return [missing, { rule: 'default-changed', severity: 'note', setting: fallback, detail: filled }];
}

function takesAnyKey(type: Type, reading: Reading): boolean {
  if (type.kind !== 'record') return true;
  return (
    (type.others !== undefined && type.others.kind !== 'any') || (isJsonFormat(reading) && type.fields.length === 0)
  );
}
