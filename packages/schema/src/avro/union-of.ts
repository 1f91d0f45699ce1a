import type { Place } from '../model';
import { type AvroType, type AvroUnion, isNamed } from './avro-type';
import { invalidAt } from '../invalid-at';

const LABELLED_BRANCHES = 6;

const SHAPES = {
  null: 'null',
  boolean: 'boolean',
  integer: 'number',
  number: 'number',
  string: 'string',
  enum: 'string',
  bytes: 'buffer',
  list: 'array',
  map: 'object',
  record: 'object',
  union: 'union',
} as const;

/** The kind of JavaScript value that avsc decodes this type to. */
export function shapeOf(type: AvroType): (typeof SHAPES)[AvroType['kind']] {
  return SHAPES[type.kind];
}

/** The name by which a union knows this branch. */
export function tagOf(type: AvroType): string {
  return isNamed(type) ? type.fullName : type.avro;
}

/** By default avsc wraps a union's values only where two branches would otherwise look alike. */
function isWrapped(branches: AvroType[]): boolean {
  return new Set(branches.map(shapeOf)).size < branches.length;
}

/** Specification, "Unions". */
export function unionOf(branches: AvroType[], place: Place): AvroUnion {
  const tags = new Set<string>();
  for (const branch of branches) {
    if (branch.avro === 'union') throw invalidAt(place, 'a union holds another union. Merge the two lists.');
    if (tags.has(tagOf(branch))) throw invalidAt(place, `a union lists ${tagOf(branch)} twice. Keep one of them.`);
    tags.add(tagOf(branch));
  }
  const labels = branches.slice(0, LABELLED_BRANCHES).map((branch) => branch.label);
  if (branches.length > LABELLED_BRANCHES) labels.push('…');
  const union: AvroUnion = { kind: 'union', avro: 'union', label: `[${labels.join(', ')}]`, place, branches };
  if (isWrapped(branches)) union.tags = [...tags];
  else if (branches.some((branch) => shapeOf(branch) === 'string')) {
    union.textTags = branches.map((branch) => (shapeOf(branch) === 'string' ? undefined : tagOf(branch)));
  }
  return union;
}
