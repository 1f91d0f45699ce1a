import type { Schema } from '@readset/schema';
import type { Need } from '../reads/need';
import { branchesOf, fieldAt, fieldsOf } from '../shapes';
import { tellingKeys } from '../reads/telling-keys';

export const shortName = (name: string): string => name.slice(name.lastIndexOf('.') + 1);

/** By full name, or else by name alone, so that a changed namespace meets the decoder's own verdict. */
export function schemasNamed(name: string | undefined, schemas: Schema[]): Schema[] {
  if (name === undefined) return [];
  const exact = schemas.filter((schema) => schema.name === name);
  return exact.length > 0
    ? exact
    : schemas.filter((schema) => schema.name && shortName(schema.name) === shortName(name));
}

/** The event types that a consumer's schema, under a name of its own, may be a view of. Avro's decoder wants the name. */
export function schemasResembling({ root, source }: Schema, schemas: Schema[]): Schema[] {
  const fields = fieldsOf(root);
  if (source.format === 'avro' || fields.length === 0) return [];
  return schemas.filter((schema) =>
    fields.every(({ key, number }) => {
      const field = fieldAt(schema.root, key);
      return field !== undefined && field.number === number;
    }),
  );
}

/** For an interaction that names no type: the event types that have most of its fields, and its discriminator. */
export function schemasFitting(need: Need, schemas: Schema[]): Schema[] {
  const keys = [...need.children.keys()].filter((key) => typeof key === 'string');
  const scores = schemas.map(
    ({ root }) => keys.filter((key) => branchesOf(root).some((branch) => fieldAt(branch, key))).length,
  );
  const best = Math.max(...scores);
  const fullest = best === 0 && keys.length > 0 ? [] : schemas.filter((_schema, index) => scores[index] === best);
  const tagged = fullest.filter(({ root }) => tellingKeys(need, root).length === 0);
  return tagged.length > 0 ? tagged : fullest;
}

/** One file may list a topic's event types as a union. Each branch is then a type, for a consumer that names one. */
export function eventTypesOf(schema: Schema, names: Set<string>): Schema[] {
  const { root } = schema;
  if (root.kind !== 'union' || [...names].some((name) => schemasNamed(name, [schema]).length > 0)) return [schema];
  const branches = root.branches.filter(({ kind }) => kind !== 'null');
  const types = branches.map((branch) => ({ ...schema, root: branch, name: branch.label }));
  const areDistinct = new Set(types.map(({ name }) => name)).size === types.length;
  return areDistinct && [...names].some((name) => schemasNamed(name, types).length > 0) ? types : [schema];
}
