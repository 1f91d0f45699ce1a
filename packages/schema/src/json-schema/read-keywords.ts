import { isJsonObject } from '@readset/contract';
import type { Spot } from './files/spot';
import type { Keywords } from './keywords';
import { readConstraints } from './read-constraints';
import type { SchemaGraph } from './schema-graph';
import type { SchemaNode } from './schema-node';

/** Most schemas have none of these, and so share the rest of their keywords. */
const BEYOND_CONSTRAINTS =
  /^(\$(ref|dynamicRef|recursiveRef)|required|not|if|dependen\w+)$|Of$|propert|items$|contains$/i;

const NO_MEMBERS = new Map<string, never>();

const BARE: Omit<Keywords, 'constraints' | 'nullable'> = {
  properties: NO_MEMBERS,
  patternProperties: NO_MEMBERS,
  required: [],
  dependentRequired: NO_MEMBERS,
  dependentSchemas: NO_MEMBERS,
  prefixItems: [],
  allOf: [],
};

/** The drafts differ in the shapes of their keywords, so the shape tells which is meant, and `$schema` is not needed. */
export function readKeywords(spot: Spot, graph: SchemaGraph): Keywords {
  if (typeof spot.value !== 'boolean' && !isJsonObject(spot.value)) {
    spot.refuse('a schema must be an object, such as { "type": "string" }');
  }
  const constraints = readConstraints(spot);
  // A reference takes no neighbours in OpenAPI 3.0, so authors write `allOf: [$ref, nullable: true]`.
  const nullable = saysNullable(spot) || (spot.get('allOf')?.members().some(saysNullable) ?? false);
  if (!Object.keys(spot.value).some((key) => BEYOND_CONSTRAINTS.test(key))) return { constraints, nullable, ...BARE };

  const one = (key: string): SchemaNode | undefined => {
    const member = spot.get(key);
    return member && graph.nodeAt(member);
  };
  const list = (key: string): SchemaNode[] | undefined => {
    const member = spot.get(key);
    if (member && !Array.isArray(member.value)) member.refuse(`\`${key}\` must be a list of schemas`);
    return member?.members().map((inner) => graph.nodeAt(inner));
  };
  const membersOf = (key: string): Spot[] => {
    const member = spot.get(key);
    if (member?.value && !isJsonObject(member.value)) member.refuse(`\`${key}\` must be an object`);
    return member?.members() ?? [];
  };
  const named = (members: Spot[]): Map<string, SchemaNode> =>
    members.length === 0 ? NO_MEMBERS : new Map(members.map((member) => [member.key, graph.nodeAt(member)]));
  const count = (key: string): number | undefined => spot.get(key) && Number(spot.get(key)?.value);

  const dependencies = ['dependencies', 'dependentRequired', 'dependentSchemas'].flatMap(membersOf);
  const isTuple = Array.isArray(spot.get('items')?.value);
  // A discriminator picks the branch, so that branches may overlap.
  const isDiscriminated = graph.isApi && spot.get('discriminator') !== undefined && !spot.get('anyOf');
  return {
    constraints,
    nullable,
    properties: named(membersOf('properties')),
    patternProperties: named(membersOf('patternProperties')),
    additionalProperties: one('additionalProperties'),
    unevaluatedProperties: one('unevaluatedProperties'),
    propertyNames: one('propertyNames'),
    required: namesAt(spot.get('required')),
    dependentRequired: new Map(
      dependencies.filter(({ value }) => Array.isArray(value)).map((member) => [member.key, namesAt(member)]),
    ),
    dependentSchemas: named(dependencies.filter(({ value }) => !Array.isArray(value))),
    prefixItems: list(isTuple ? 'items' : 'prefixItems') ?? [],
    items: one(isTuple ? 'additionalItems' : 'items'),
    unevaluatedItems: one('unevaluatedItems'),
    contains: one('contains'),
    minContains: count('minContains'),
    maxContains: count('maxContains'),
    allOf: [...graph.referencedBy(spot), ...(list('allOf') ?? [])],
    anyOf: list(isDiscriminated ? 'oneOf' : 'anyOf'),
    oneOf: isDiscriminated ? undefined : list('oneOf'),
    not: one('not'),
    condition: one('if'),
    whenMet: spot.get('if') && one('then'),
    otherwise: spot.get('if') && one('else'),
  };
}

function saysNullable(spot: Spot): boolean {
  return spot.isTrue('nullable') || spot.isTrue('x-nullable');
}

/** A boolean `required`, left over from draft 3 in many files, demands nothing. */
function namesAt(spot: Spot | undefined): string[] {
  if (!spot?.value || spot.value === true) return [];
  if (!Array.isArray(spot.value)) return spot.refuse(`\`${spot.key}\` must be a list of property names`);
  return spot.value.map(String);
}
