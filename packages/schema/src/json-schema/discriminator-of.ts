import { definitionName } from './definition-name';
import type { SchemaNode } from './schema-node';

/** OpenAPI's way to say which of several schemas an object follows. */
export interface Discriminator {
  property: string;
  /** Each schema, with the values of the property that select it. */
  subtypes: Map<SchemaNode, string[]>;
  /** The subtypes are those that extend the parent, since it lists none itself. */
  isInherited: boolean;
}

const discriminators = new WeakMap<SchemaNode, Discriminator>();

export function discriminatorOf(parent: SchemaNode): Discriminator | undefined {
  const property = parent.spot.get('discriminator')?.text('propertyName');
  if (property === undefined || !parent.graph.isApi) return undefined;
  const discriminator = discriminators.get(parent) ?? read(parent, property);
  discriminators.set(parent, discriminator);
  return discriminator;
}

function read(parent: SchemaNode, property: string): Discriminator {
  const { graph, spot, keywords } = parent;
  const components = graph.main.get('components')?.get('schemas');
  const subtypes = new Map<SchemaNode, string[]>();
  for (const entry of spot.get('discriminator')?.get('mapping')?.members() ?? []) {
    const target =
      typeof entry.value === 'string' && (components?.get(entry.value) ?? graph.files.find(entry, entry.value));
    const node = target && graph.nodeAt(target).referent;
    if (node) subtypes.set(node, [...(subtypes.get(node) ?? []), entry.key]);
  }
  const listed = keywords.anyOf ?? keywords.oneOf;
  // A component that is kept in a file of its own has its name where it is listed.
  const elsewhere = (components?.members() ?? []).filter((entry) => entry.text('$ref')?.startsWith('#') === false);
  const names = new Map(elsewhere.map((entry) => [graph.nodeAt(entry).referent, entry.key]));
  const neighbours = listed || definitionName(spot) === undefined ? [] : (spot.parent?.members() ?? []);
  const extending = [
    ...neighbours.filter((other) => other.get('allOf')).map((other) => graph.nodeAt(other)),
    ...names.keys(),
  ].filter((other) => other !== parent && other.conjuncts.includes(parent));
  for (const { referent } of listed ?? extending) {
    const name = definitionName(referent.spot) ?? names.get(referent);
    if (name !== undefined && !subtypes.has(referent)) subtypes.set(referent, [name]);
  }
  return { property, subtypes, isInherited: !listed };
}
