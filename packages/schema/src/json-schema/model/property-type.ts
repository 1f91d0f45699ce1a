import type { Place, Type } from '../../model';
import { matchesPattern } from '../matches-pattern';
import type { SchemaNode } from '../schema-node';
import type { TypeBuilder } from './type-builder';
import { unionOf } from './union-of';

export interface Property {
  name: string;
  place: Place;
  /** Its declarations that always apply, and those that apply at times. */
  certain: SchemaNode[];
  possible: SchemaNode[];
}

/** The type of one property of an object that fits all of `nodes`. */
export function propertyType(property: Property, nodes: SchemaNode[], builder: TypeBuilder): Type {
  const { name, place, certain, possible } = property;
  const always = [...certain, ...nodes.flatMap((node) => unlistedSchemas(node, name))];
  const merged = builder.typeOf(always);
  const branches = merged.kind === 'union' ? merged.branches : [merged];
  // Authors take `allOf` for inheritance, in which a subtype may give a property another type, or null.
  if (branches.length === 0)
    return unionOf(
      certain.map((node) => builder.typeOf([node])),
      place,
    );
  const isNulled = branches.every(({ kind }) => kind !== 'null') && isMadeNullable(name, nodes);
  const stated: Type[] = isNulled ? [...branches, { kind: 'null', label: 'null', place }] : branches;

  // A condition only narrows a scalar, but it may say all that is known of an object, a list or any value.
  const isRefined = possible.length > 0 && branches.some((branch) => branch.kind === 'record' || isVague(branch));
  if (!isRefined) return isNulled ? unionOf(stated, place) : merged;
  const refined = possible.map((node) => builder.typeOf([node, ...always]));
  return unionOf([...refined, ...stated.filter((branch) => !isVague(branch))], place);
}

function isVague(type: Type): boolean {
  return (type.kind === 'map' ? type.values : type.kind === 'list' ? type.items : type).kind === 'any';
}

/** Whether it is declared nullable by a schema that extends all the others which declare it. */
function isMadeNullable(name: string, nodes: SchemaNode[]): boolean {
  const declarers = nodes.filter(({ keywords }) => keywords.properties.has(name));
  return (
    declarers.length > 1 &&
    declarers.some(({ keywords, spot, graph }) => {
      const subtype = graph.nodeAt((spot.parent?.key === 'allOf' && spot.parent.parent) || spot);
      return (
        keywords.properties.get(name)?.keywords.nullable && declarers.every((node) => subtype.conjuncts.includes(node))
      );
    })
  );
}

function unlistedSchemas({ keywords }: SchemaNode, name: string): SchemaNode[] {
  const matching = [...keywords.patternProperties].filter(([pattern]) => matchesPattern(pattern, name));
  const rest = keywords.additionalProperties;
  // Closing each part of an `allOf` forbids the others' properties by the letter, which no author means.
  const isAdditional = rest && rest.spot.value !== false && matching.length === 0 && !keywords.properties.has(name);
  return isAdditional ? [rest] : matching.map(([, node]) => node);
}
