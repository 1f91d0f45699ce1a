import type { AnySchema } from 'ajv';
import { type Discriminator, discriminatorOf } from './discriminator-of';
import { inheritedChoice } from './inherited-choice';
import type { SchemaNode } from './schema-node';

/** Names the properties that a value need not have, though they are `required`. */
export type Excuse = (property: SchemaNode) => boolean;

/** What `root` demands of one value, in the terms of draft 2020-12 and the validator's `own` and `member`. */
export function toAjvSchema(root: SchemaNode, excuse: Excuse): AnySchema {
  const declared = root.reach((node) => node.branches).flatMap((node) => [...node.keywords.properties]);
  const excused = new Set(declared.filter(([, property]) => excuse(property)).map(([name]) => name));
  const $defs: Record<string, AnySchema> = {};
  const open = new Set<SchemaNode>();

  const member = (node?: SchemaNode): AnySchema | undefined =>
    node && node.spot.value !== false && { member: () => node };
  const each = (nodes: Map<string, SchemaNode>, convert: typeof member): object =>
    Object.fromEntries([...nodes].map(([name, node]) => [name, convert(node)]));

  /** A subtype and its parent may include each other; the second time round adds nothing. */
  function inPlace(node?: SchemaNode): AnySchema | undefined {
    if (!node || open.has(node)) return node && true;
    open.add(node);
    $defs[node.serial] ??= definition(node);
    open.delete(node);
    return { $ref: `#/$defs/${node.serial}` };
  }

  /** A subtype that includes its parent has made the parent's choice already. */
  const choice = (branches?: SchemaNode[]): (AnySchema | undefined)[] | undefined =>
    branches?.some(({ referent }) => open.has(referent)) ? undefined : branches?.map(inPlace);

  function dispatch(discriminator?: Discriminator): AnySchema[] {
    const { property = '', subtypes = [] } = discriminator ?? {};
    if ([...subtypes].some(([subtype]) => open.has(subtype))) return [];
    return [...subtypes].map(([subtype, tags]) => ({
      if: { not: tagged(property, tags) },
      else: inPlace(subtype),
    }));
  }

  function definition(node: SchemaNode): AnySchema {
    const { keywords } = node;
    const discriminator = discriminatorOf(node);
    const tags = [...(discriminator?.subtypes.values() ?? [])].flat();
    // ajv miscounts what was evaluated where these stand beside other applicators.
    const apart = [
      {
        properties: each(keywords.properties, member),
        patternProperties: each(keywords.patternProperties, member),
        additionalProperties: member(keywords.additionalProperties),
      },
      { prefixItems: keywords.prefixItems.map(member), items: member(keywords.items) },
      { contains: member(keywords.contains), minContains: keywords.minContains, maxContains: keywords.maxContains },
    ];
    const schema = {
      own: () => node,
      required: keywords.required.filter((name) => !excused.has(name)),
      propertyNames: member(keywords.propertyNames),
      dependentRequired: Object.fromEntries(keywords.dependentRequired),
      dependentSchemas: each(keywords.dependentSchemas, inPlace),
      unevaluatedProperties: member(keywords.unevaluatedProperties),
      unevaluatedItems: member(keywords.unevaluatedItems),
      allOf: [...apart, ...keywords.allOf.map(inPlace), ...(discriminator?.isInherited ? [] : dispatch(discriminator))],
      // Where the tag picks a branch, the faults of the others are beside the point.
      anyOf: choice(keywords.anyOf)?.concat(
        discriminator && tags.length > 0 ? tagged(discriminator.property, tags) : [],
      ),
      oneOf: choice(keywords.oneOf),
      not: inPlace(keywords.not),
      if: inPlace(keywords.condition),
      // oxlint-disable-next-line no-thenable
      then: inPlace(keywords.whenMet),
      else: inPlace(keywords.otherwise),
    };
    return keywords.nullable ? { anyOf: [schema, { type: 'null' }] } : schema;
  }

  return { allOf: [inPlace(root), ...dispatch(inheritedChoice(root))], $defs };
}

function tagged(property: string, tags: string[]): AnySchema {
  return { type: 'object', required: [property], properties: { [property]: { enum: tags } } };
}
