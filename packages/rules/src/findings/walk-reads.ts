import { EACH_ITEM, EACH_VALUE } from '@readset/contract';
import { type Field, formatOf, type MapType, type RecordType, type Route, type Type } from '@readset/schema';
import { readsByTag, taggedNeed, variantNeed } from './branch-needs';
import { elementNeed, fieldNeeds } from './child-needs';
import { firstVisits } from './first-visits';
import type { Need } from './need';
import { decodesThroughReader, type Reading, type Sides } from './reading';
import { branchesOf, counterpartOf, fieldAt } from './shapes';

/** A value that the consumer needs. `route` leads to it in the writer's schema. */
export interface ValueStop {
  need: Need;
  types: Sides<Type>;
  route: Route;
  field?: Field;
}

/** A key that the consumer needs of an object. `route` leads to the object. */
export interface FieldStop {
  need: Need;
  key: string;
  objects: Sides<Type>;
  fields: Partial<Sides<Field>>;
  /** The object's type and the other records that may come in its place. */
  variants: Type[];
  route: Route;
}

export interface Stops {
  values: ValueStop[];
  fields: FieldStop[];
  objects: ValueStop[];
}

/** Follows one interaction's reads down the three schemas at once, and lists where each lands. */
export function walkReads(reading: Reading): Stops {
  const stops: Stops = { values: [], fields: [], objects: [] };
  const isFirstVisit = firstVisits();
  const resolution = decodesThroughReader(reading) ? reading.resolution : undefined;
  const format = resolution && formatOf(reading.format);

  const visitValue = (stop: ValueStop): number => stops.values.push(stop);

  function visitBranches(stop: ValueStop): void {
    const { need, types, route } = stop;
    const isOpenEnded = need.derived !== undefined && need.children.size === 0;
    if (
      isOpenEnded &&
      !isFirstVisit(`${need.derived} ${Boolean(need.whole)}`, types.reader, types.before, types.writer)
    )
      return;

    for (const writer of branchesOf(types.writer)) {
      if (writer.kind === 'null') continue;
      const before = counterpartOf(writer, types.before);
      const inside: Route = writer === types.writer ? route : [...route, { branch: writer }];
      const isResolved = resolution !== undefined && types.reader !== undefined;
      const readers = isResolved
        ? (format?.readerBranchesFor(branchesOf(types.reader), writer, resolution.decoding) ?? [])
        : [counterpartOf(writer, types.reader)];
      for (const reader of readers) {
        const [union, branch] = isResolved && reader ? [types.reader, reader] : [types.writer, writer];
        const sides = { reader, before, writer };
        if (readsByTag(need, union))
          visitValue({ ...stop, need: taggedNeed(need, union, branch), types: sides, route: inside });
        else visitContents({ ...stop, types: sides, route: inside }, types);
      }
    }
  }

  function visitContents(stop: ValueStop, unions: Sides<Type>): void {
    const { need, types, route } = stop;
    const { reader, before, writer } = types;
    if (writer.kind === 'list' || (resolution && reader?.kind === 'list')) {
      if (resolution && reader && reader.kind !== 'list') return;
      const itemNeed = elementNeed(need, EACH_ITEM);
      const items = (type: Type | undefined): Type | undefined => (type?.kind === 'list' ? type.items : type);
      // Protobuf reads a single value as a list of one.
      const sides = { reader: items(reader), before: items(before), writer: items(writer) ?? writer };
      if (itemNeed)
        visitValue({
          ...stop,
          need: itemNeed,
          types: sides,
          route: writer.kind === 'list' ? [...route, 'item'] : route,
        });
    } else if (writer.kind === 'record' || writer.kind === 'map') {
      if (resolution && reader && reader.kind !== writer.kind) return;
      if (need.children.has(EACH_ITEM) && need.children.size === 1) return;
      const variant = variantNeed(need, unions.writer, writer, before);
      visitObject({ ...stop, need: variant.need }, writer, variant.variants, unions.reader);
    }
  }

  function visitObject(
    stop: ValueStop,
    writer: RecordType | MapType,
    variants: Type[],
    readerUnion: Type | undefined,
  ): void {
    const { need, types, route } = stop;
    const { reader, before } = types;
    stops.objects.push(stop);
    const isResolved = resolution !== undefined && reader?.kind === 'record';
    const knownKeys = (isResolved ? [reader] : [reader, before, writer]).flatMap((type) =>
      type?.kind === 'record' ? type.fields.map(({ key }) => key) : [],
    );
    for (const [key, child] of fieldNeeds(need, knownKeys, reading.mentions)) {
      const own = fieldAt(reader, key);
      // The decoder never shows the code a field that its schema lacks, or that belongs to another branch.
      if (isResolved && !own && (!child.isRead || branchesOf(readerUnion).some((other) => fieldAt(other, key))))
        continue;
      const find = (record: Type | undefined): Field | undefined =>
        isResolved && own && record?.kind === 'record'
          ? format?.writerFieldFor(own, reader, record, resolution.decoding)
          : fieldAt(record, key);
      const fields = { reader: own, before: find(before), writer: find(writer) };
      stops.fields.push({ need: child, key, objects: types, fields, variants, route });
      const type = fields.writer?.type ?? unlistedType(writer);
      if (!type) continue;
      visitValue({
        need: child,
        types: {
          reader: own?.type ?? unlistedType(reader),
          before: fields.before?.type ?? unlistedType(before),
          writer: type,
        },
        route: [...route, fields.writer ? { field: fields.writer } : { key }],
        field: fields.writer ?? stop.field,
      });
    }
    // Code that goes through every value of a map does the same to a record that comes in its place.
    const eachValue = need.children.get(EACH_VALUE);
    for (const field of writer.kind === 'record' && (reader ?? before)?.kind === 'map' ? writer.fields : []) {
      const sides = { reader: unlistedType(reader), before: unlistedType(before), writer: field.type };
      if (eachValue) visitValue({ need: eachValue, types: sides, route: [...route, { field }], field });
    }
    const values = unlistedType(writer);
    const valueNeed = values && elementNeed(need, EACH_VALUE);
    if (!values || !valueNeed) return;
    const sides = { reader: unlistedType(reader), before: unlistedType(before), writer: values };
    visitValue({
      ...stop,
      need: valueNeed,
      types: sides,
      route: [...route, { key: (writer.kind === 'map' && writer.sampleKey) || 'key' }],
    });
  }

  if (reading.fields.length > 0 || reading.mentions.size > 0)
    visitValue({ need: reading.need, types: reading.roots, route: [] });
  // The list grows as it is walked, breadth first, so that a shared type is met at its shortest path.
  for (const stop of stops.values) visitBranches(stop);
  return stops;
}

function unlistedType(type: Type | undefined): Type | undefined {
  return type?.kind === 'map' ? type.values : type?.kind === 'record' ? type.others : undefined;
}
