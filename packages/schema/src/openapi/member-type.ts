import type { Type } from '../model';
import { unionOf } from '../json-schema/model/union-of';

/** The type of an object's property, over all the branches that provide for it. Undefined where none does. */
export function memberType(type: Type, name: string): Type | undefined {
  const found = (type.kind === 'union' ? type.branches : [type]).flatMap((branch) => {
    if (branch.kind === 'record')
      return branch.fields.find((field) => field.name === name)?.type ?? branch.others ?? [];
    if (branch.kind === 'map') return branch.values;
    return branch.kind === 'any' ? branch : [];
  });
  return found.length > 0 ? unionOf(found, type.place) : undefined;
}
