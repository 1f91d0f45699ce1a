import type { Field, Type } from '../../model';
import { matchesPattern } from '../matches-pattern';
import type { Spot } from '../files/spot';
import type { SchemaNode } from '../schema-node';
import type { Alternative } from './alternatives-of';
import type { TypeBuilder } from './type-builder';
import { unionOf } from './union-of';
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
    const declaredType = (): Type =>
      certain.length > 0 || possible.length === 0
        ? builder.typeOf([...certain, ...nodes.flatMap((node) => unlistedSchemas(node, name))])
        : unionOf(
            possible.map((node) => builder.typeOf([node])),
            spot.place,
          );
    return [withLazy(field, 'type', () => narrowed(declaredType(), tags.get(name)))];
  });
}

/** A discriminating property holds only the values that select this subtype. */
function narrowed(type: Type, tags: string[] = []): Type {
  const symbols = tags.filter((tag) => type.kind === 'string' || (type.kind === 'enum' && type.symbols.includes(tag)));
  return symbols.length > 0 ? { kind: 'enum', label: 'enum', symbols, place: type.place } : type;
}

function unlistedSchemas({ keywords }: SchemaNode, name: string): SchemaNode[] {
  const matching = [...keywords.patternProperties].filter(([pattern]) => matchesPattern(pattern, name));
  const rest = keywords.additionalProperties;
  // Closing each part of an `allOf` forbids the others' properties by the letter, which no author means.
  const isAdditional = rest && rest.spot.value !== false && matching.length === 0 && !keywords.properties.has(name);
  return isAdditional ? [rest] : matching.map(([, node]) => node);
}
