import { stringifyJson } from '@readset/contract';
import { type Field, formatOf, tellingValue } from '@readset/schema';
import type { Problem } from './problem';
import { decodesThroughReader, type Reading } from './reading';
import { fieldAt } from './shapes';
import type { FieldStop } from './walk-reads';

type Facts = Omit<Problem, 'path' | 'need'>;

/** Whether a field that the consumer needs is there, and is still the same field. */
export function fieldProblems(stop: FieldStop, reading: Reading): Problem[] {
  const { need, fields, objects } = stop;
  const facts = fields.writer
    ? [
        ...identity(stop, fields.writer, reading),
        ...arrival(stop, reading),
        ...presence(stop, fields.writer, reading),
        ...remarks(stop, fields.writer),
      ]
    : absence(stop, reading);
  return facts.map((fact) => ({ path: need.path, need, place: fields.writer?.place ?? objects.writer.place, ...fact }));
}

function toleratesAbsence({ need }: FieldStop, { format }: Reading): boolean {
  // Protobuf has no null on the wire: a decoder shows an unset field as null.
  return Boolean(need.optional ?? (format === 'protobuf' && need.nullable));
}

function absence(stop: FieldStop, reading: Reading): Facts[] {
  const { need, key, objects, fields, variants, route } = stop;
  const { writer } = objects;
  const isTolerated = toleratesAbsence(stop, reading);
  const witness = { route };
  const isResolved = decodesThroughReader(reading) && fields.reader !== undefined;

  const isFreeForm =
    writer.kind !== 'record' ||
    (writer.others && writer.others.kind !== 'any') ||
    (writer.fields.length === 0 && reading.format.match(/json|openapi/));
  if (isFreeForm && !fields.before && !fields.reader) {
    if (!need.isRead || isTolerated || writer.kind === 'map') return [];
    return [{ rule: 'field-may-be-absent', detail: "the producer's schema does not list it", witness }];
  }
  if (!isResolved && variants.some((variant) => fieldAt(variant, key))) {
    const wasHere = fields.before !== undefined && objects.before?.label === writer.label;
    if (!wasHere && (!need.isRead || isTolerated)) return [];
    const detail = `the producer may send a ${writer.label}, which lacks it`;
    return [{ rule: 'field-may-be-absent', detail, instance: writer.label, witness, producersAlone: isTolerated }];
  }

  const fallback =
    isResolved && fields.reader?.default !== undefined ? stringifyJson(fields.reader.default) : undefined;
  const detail = `the producer's schema has no such field${fallback ? `, so it would get the default ${fallback}` : ''}`;
  if (!isTolerated) return [{ rule: 'field-missing', detail, witness }];
  const missing: Facts = { rule: 'field-missing', severity: 'risk', producersAlone: true, detail, witness };
  if (!fallback || !need.isRead) return [missing];
  const filled = `records that lack it are read with its own default, ${fallback}`;
  return [missing, { rule: 'default-changed', severity: 'note', setting: fallback, detail: filled, witness }];
}

/** Where fields match by number or position, another name may be a rename or another field. */
function identity({ fields, objects, route }: FieldStop, writer: Field, reading: Reading): Facts[] {
  const { reader, before } = fields;
  const isByPlace =
    decodesThroughReader(reading) && (writer.number !== undefined || reading.resolution?.decoding === 'fixed');
  if (!isByPlace || !reader || reader.key === writer.key) return [];
  const place = writer.number === undefined ? 'its position' : `its number, ${writer.number},`;
  const hasMoved = fieldAt(objects.writer, reader.key) ?? fieldAt(objects.reader, writer.key);
  const isReused = objects.before !== undefined && !before;
  if (!hasMoved && !isReused) {
    if (writer.number !== undefined || hasAliasIn(objects, writer, reading)) {
      return [{ rule: 'field-renamed', detail: `the producer calls it ${writer.name}` }];
    }
    const detail = `its position now carries ${writer.name}, and no alias says that this is a rename`;
    return [{ rule: 'field-renumbered', severity: 'risk', detail }];
  }
  const shown = fieldAt(objects.writer, reader.key) ?? writer;
  return [
    {
      rule: 'field-renumbered',
      detail: `${place} now carries ${writer.name}`,
      witness: { route: [...route, { field: shown }], leaf: tellingValue(shown.type) },
    },
  ];
}

function hasAliasIn({ reader, writer }: FieldStop['objects'], renamed: Field, { format }: Reading): boolean {
  if (reader?.kind !== 'record' || writer.kind !== 'record') return false;
  return formatOf(format).writerFieldFor(renamed, writer, reader, 'resolve') !== undefined;
}

/** What the field's place in its record, rather than its type, may do to its value. */
function arrival({ fields, objects: { reader, writer }, route }: FieldStop, reading: Reading): Facts[] {
  if (!decodesThroughReader(reading) || !fields.reader || reader?.kind !== 'record' || writer.kind !== 'record')
    return [];
  const misreadings = formatOf(reading.format).fieldMisreadings?.(fields.reader, reader, writer) ?? [];
  return misreadings.map(({ value, ...facts }) => ({ ...facts, witness: { route, leaf: value } }));
}

function presence(stop: FieldStop, writer: Field, reading: Reading): Facts[] {
  if (writer.presence === 'always' || toleratesAbsence(stop, reading)) return [];
  const earlier = stop.fields.before ?? stop.fields.reader;
  const facts = { rule: 'field-may-be-absent', instance: writer.presence, witness: { route: stop.route } } as const;
  // Protobuf can't promise that a message field is set, so only a promise taken back is worth a finding.
  if (!stop.need.isRead || (writer.presence === 'unstated' && reading.format === 'protobuf')) {
    return earlier?.presence === 'always'
      ? [{ ...facts, producersAlone: true, detail: 'the producer may now leave it out' }]
      : [];
  }
  if (writer.presence === 'optional') return [{ ...facts, detail: 'the producer may leave it out' }];
  return [{ ...facts, needsBaseline: true, detail: "the producer's schema does not list it as required" }];
}

function remarks({ need, fields }: FieldStop, writer: Field): Facts[] {
  if (!need.isRead) return [];
  const facts: Facts[] = [];
  const earlier = fields.before ?? fields.reader;
  if (writer.deprecated) facts.push({ rule: 'field-deprecated', detail: 'the producer has deprecated it' });
  else if (earlier?.doc && writer.doc && earlier.doc !== writer.doc) {
    facts.push({ rule: 'doc-changed', detail: `its description changed from "${earlier.doc}" to "${writer.doc}"` });
  }
  return facts;
}
