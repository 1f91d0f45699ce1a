import type { Schema } from '@readset/schema';
import type { Need } from './need';
import { branchesOf, fieldAt } from './shapes';

export const shortName = (name: string): string => name.slice(name.lastIndexOf('.') + 1);

/** By full name, or else by name alone, so that a changed namespace meets the decoder's own verdict. */
export function schemasNamed(name: string | undefined, schemas: Schema[]): Schema[] {
  if (name === undefined) return [];
  const exact = schemas.filter((schema) => schema.name === name);
  return exact.length > 0
    ? exact
    : schemas.filter((schema) => schema.name && shortName(schema.name) === shortName(name));
}

/** For an interaction that names no type: the event types that have most of the fields that it asks for. */
export function schemasFitting(need: Need, schemas: Schema[]): Schema[] {
  const keys = [...need.children.keys()].filter((key) => typeof key === 'string');
  const scores = schemas.map(
    ({ root }) => keys.filter((key) => branchesOf(root).some((branch) => fieldAt(branch, key))).length,
  );
  const best = Math.max(...scores);
  return best === 0 && keys.length > 0 ? [] : schemas.filter((_schema, index) => scores[index] === best);
}
