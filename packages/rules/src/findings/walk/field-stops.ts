import { type Field, formatOf, type Type } from '@readset/schema';
import { fieldNeeds } from './child-needs';
import { heldToVariant } from './held-to-variant';
import { openOneofs } from './open-oneofs';
import { decodesThroughReader, type Reading, type Sides } from '../reads/reading';
import { branchesOf, fieldAt, fieldsOf } from '../shapes';
import type { FieldStop, ValueStop } from './stops';

/** What else may come in an object's place. */
interface Siblings extends Pick<FieldStop, 'variants'> {
  unions: Sides<Type>;
}

/** The keys that the consumer needs of an object, each with the field that it comes from in each schema. */
export function fieldStops(object: ValueStop, { variants, unions }: Siblings, reading: Reading): FieldStop[] {
  const { types, route, variant } = object;
  const { reader, before, writer } = types;
  const decoder =
    reading.resolution && decodesThroughReader(reading) && reader?.kind === 'record'
      ? { record: reader, decoding: reading.resolution.decoding }
      : undefined;
  const known = decoder ? fieldsOf(reader) : fieldsOf(reader).concat(fieldsOf(before), fieldsOf(writer));
  const alternatives = [
    unions.before,
    unions.writer,
    ...object.cousins,
    ...((route.length === 0 && reading.otherTypes) || []),
  ];
  const opened = openOneofs(object.need, types, reading.mentions);

  return fieldNeeds(opened, known, reading.mentions).flatMap(([key, need]) => {
    // Such as `$typeName`, which a decoder adds. No Protobuf field can be called that.
    if (reading.format === 'protobuf' && writer.kind === 'record' && key.startsWith('$')) return [];
    const own = fieldAt(reader, key);
    const isIn = (type: Type | undefined): boolean => branchesOf(type).some((branch) => fieldAt(branch, key));
    // The decoder never shows the code a field that its schema lacks, or that belongs to another branch.
    if (decoder && !own && (!need.isRead || isIn(unions.reader))) return [];
    // Code that asks every variant, or every event type, for one's field needs it of that one alone.
    if (!need.isRead && ![reader, before, writer].some(isIn) && alternatives.some(isIn)) return [];
    const sourceIn = (record: Type | undefined): Field | undefined =>
      decoder && own && record?.kind === 'record'
        ? formatOf(reading.format).writerFieldFor(own, decoder.record, record, decoder.decoding)
        : fieldAt(record, key);
    const fields = { reader: own, before: sourceIn(before), writer: sourceIn(writer) };
    return { need: heldToVariant(need, key, writer, reading), key, objects: types, fields, variants, route, variant };
  });
}
