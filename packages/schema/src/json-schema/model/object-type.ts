import type { MapType, RecordType, Type } from '../../model';
import { definitionName } from '../definition-name';
import type { Spot } from '../files/spot';
import { matchesPattern } from '../matches-pattern';
import { satisfies } from '../satisfies';
import type { SchemaNode } from '../schema-node';
import type { Alternative } from './alternatives-of';
import { fieldsOf } from './fields-of';
import type { TypeBuilder } from './type-builder';
import { unionOf } from './union-of';
import { withLazy } from '../../with-lazy';

/** A record where the schemas list properties, and otherwise a map. */
export function objectType(alternative: Alternative, builder: TypeBuilder): Type {
  const { nodes, conditional } = alternative;
  const rest = nodes.flatMap(({ keywords }) => keywords.additionalProperties ?? keywords.unevaluatedProperties ?? []);
  const isClosed = rest.some(({ spot }) => spot.value === false);
  const typed = isClosed ? [] : rest.filter(({ conjuncts }) => conjuncts.some(({ addsNothing }) => !addsNothing));
  const patterned = nodes.flatMap(({ keywords }) => [...keywords.patternProperties.values()]);
  const others = [...patterned.map((node) => [node]), typed].filter(({ length }) => length > 0);
  const othersType = (): Type =>
    others.length === 0
      ? builder.typeOf([])
      : unionOf(
          others.map((each) => builder.typeOf(each)),
          nodes[0]?.spot.place,
        );

  const names = nodes.map(({ spot }) => (isWholeMessage(spot) ? spot.text('title') : definitionName(spot)));
  const weights = nodes.map(({ conjuncts }, index) => (names[index] === undefined ? 0 : conjuncts.length));
  const label = names[weights.lastIndexOf(Math.max(...weights))] ?? 'object';

  const listsAny = [...nodes, ...conditional].some(
    ({ keywords }) => keywords.properties.size + keywords.required.length > 0,
  );
  const listsNone =
    others.length === 0 && (isClosed || (rest.length === 0 && nodes.some(({ spot }) => spot.get('properties'))));
  const allowsKey = (key: string): boolean => fitsKeyRules(key, nodes, isClosed);
  if (!listsAny && !listsNone) return withLazy({ kind: 'map', label, allowsKey } as MapType, 'values', othersType);
  const record = withLazy({ kind: 'record', label } as RecordType, 'fields', () => fieldsOf(alternative, builder));
  return others.length > 0 ? withLazy(record, 'others', othersType) : record;
}

/** A file's root, or a branch of it. Its title names an event type, where a property's is only a caption. */
function isWholeMessage({ parent }: Spot): boolean {
  return !parent || ((parent.key === 'oneOf' || parent.key === 'anyOf') && !parent.parent?.parent);
}

function fitsKeyRules(key: string, nodes: SchemaNode[], isClosed: boolean): boolean {
  const patterns = nodes.flatMap(({ keywords }) => [...keywords.patternProperties.keys()]);
  if (isClosed && patterns.every((pattern) => matchesPattern(pattern, key) === false)) return false;
  return nodes
    .flatMap(({ keywords }) => keywords.propertyNames?.conjuncts ?? [])
    .every(({ keywords }) => keywords.constraints.every((constraint) => satisfies(key, constraint) !== false));
}
