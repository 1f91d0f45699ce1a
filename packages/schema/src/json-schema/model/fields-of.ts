import type { Field, Type } from '../../model';
import type { Spot } from '../files/spot';
import type { SchemaNode } from '../schema-node';
import type { Alternative } from './alternatives-of';
import { propertyType } from './property-type';
import type { TypeBuilder } from './type-builder';
import { withLazy } from '../../with-lazy';

/** The properties that an object's schemas declare or require, merged by name. */
export function fieldsOf({ nodes, conditional, tags }: Alternative, builder: TypeBuilder): Field[] {
  const { unrequired, hidden } = builder.view;
  const requirers = new Map(nodes.flatMap((node) => node.keywords.required.map((name) => [name, node] as const)));
  const declarers = [...nodes, ...conditional];
  const names = new Set([...declarers.flatMap(({ keywords }) => [...keywords.properties.keys()]), ...requirers.keys()]);
  const declarations = (among: SchemaNode[], name: string): SchemaNode[] =>
    among.flatMap(({ keywords }) => keywords.properties.get(name) ?? []);

  return [...names].flatMap((name): Field[] => {
    const certain = declarations(nodes, name);
    const possible = declarations(conditional, name).filter(({ spot }) => spot.value !== false);
    const declared = certain.length > 0 ? certain : possible;
    const requirer = requirers.get(name);
    // The most basic declaration gives the identity, which subtypes that narrow the property then share.
    const spot = declared.at(-1)?.spot ?? requirer?.spot;
    if (!spot || certain.some((node) => node.spot.value === false)) return [];
    if (hidden !== undefined && declared.some((node) => node.isMarked(hidden))) return [];
    const annotation = (key: string): Spot | undefined =>
      declared
        .flatMap(({ conjuncts }) => conjuncts)
        .map((node) => node.spot.get(key))
        .find(Boolean);
    const [fallback, doc] = [annotation('default')?.value, annotation('description')?.value];
    const field = {
      id: `${spot.place.file}#${spot.pointer}${declared.length > 0 ? '' : `/required/${name}`}`,
      name,
      key: name,
      presence: requirer ? 'always' : unrequired,
      place: spot.place,
      ...(fallback !== undefined && { default: fallback }),
      ...(typeof doc === 'string' && { doc }),
      ...(declared.some((node) => node.isMarked('deprecated')) && { deprecated: true }),
    } as Field;
    const property = { name, place: spot.place, certain, possible };
    return [withLazy(field, 'type', () => narrowed(propertyType(property, nodes, builder), tags.get(name)))];
  });
}

/** A discriminating property holds only the values that select this subtype. */
function narrowed(type: Type, tags: string[] = []): Type {
  const symbols = tags.filter((tag) => type.kind === 'string' || (type.kind === 'enum' && type.symbols.includes(tag)));
  return symbols.length > 0 ? { kind: 'enum', label: 'enum', symbols, place: type.place } : type;
}
