import { EACH_ITEM, EACH_VALUE, type PathStep } from '@readset/contract';
import type { Route, RouteStep, Type } from '@readset/schema';
import { elementNeed } from './child-needs';
import type { Need } from '../reads/need';
import { branchesOf, typesAt } from '../shapes';
import type { FieldStop, ValueStop } from './stops';

/** The items of a list, if they are needed. A side that is no list stands for its own item. */
export function itemStops(list: ValueStop): ValueStop[] {
  const { reader, before, writer } = list.types;
  const need = elementNeed(list.need, EACH_ITEM);
  const itemOf = (type: Type): Type => (type.kind === 'list' ? type.items : type);
  const types = { reader: reader && itemOf(reader), before: before && itemOf(before), writer: itemOf(writer) };
  const route: Route = writer.kind === 'list' ? [...list.route, 'item'] : list.route;
  return need ? [{ ...list, need, types, route, cousins: cousinsAt(list, EACH_ITEM) }] : [];
}

/** The needed values of an object: those at the keys of `fields`, and those that the code takes whatever their key. */
export function memberStops(object: ValueStop, fields: FieldStop[]): ValueStop[] {
  const { reader, before, writer } = object.types;
  const memberAt = (step: RouteStep, need: Need | undefined, known: FieldStop['fields'] = {}): ValueStop[] => {
    const type = known.writer?.type ?? unlistedType(writer);
    if (!need || !type) return [];
    const types = {
      reader: known.reader?.type ?? unlistedType(reader),
      before: known.before?.type ?? unlistedType(before),
      writer: type,
    };
    const cousins = known.writer ? cousinsAt(object, known.writer.key) : [];
    return [{ ...object, need, types, cousins, route: [...object.route, step], field: known.writer ?? object.field }];
  };

  // Code that goes through every value of a map does the same to a record that comes in its place.
  const inPlaceOfMap = writer.kind === 'record' && (reader ?? before)?.kind === 'map' ? writer.fields : [];
  const anyKey = (writer.kind === 'map' && writer.sampleKey) || 'key';
  return [
    ...fields.flatMap(({ need, key, fields: known }) =>
      memberAt(known.writer ? { field: known.writer } : { key }, need, known),
    ),
    ...inPlaceOfMap.flatMap((field) => memberAt({ field }, object.need.children.get(EACH_VALUE), { writer: field })),
    ...memberAt({ key: anyKey }, elementNeed(object.need, EACH_VALUE)),
  ];
}

function cousinsAt({ cousins }: ValueStop, step: PathStep): Type[] {
  return [...new Set(cousins.flatMap((cousin) => typesAt(cousin, step)).flatMap(branchesOf))];
}

function unlistedType(type: Type | undefined): Type | undefined {
  return type?.kind === 'map' ? type.values : type?.kind === 'record' ? type.others : undefined;
}
