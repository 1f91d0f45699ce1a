import type { AnySchema } from 'ajv';
import type { SchemaNode } from './schema-node';

/** Names the properties that a value need not have, though they are `required`. */
export type Excuse = (property: SchemaNode) => boolean;

const MEMBER_KEYWORDS = [
  'additionalProperties',
  'unevaluatedProperties',
  'propertyNames',
  'items',
  'unevaluatedItems',
  'contains',
] as const;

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

  function definition(node: SchemaNode): AnySchema {
    const { keywords } = node;
    const entries: [string, unknown][] = [
      ['own', () => node],
      ['required', keywords.required.filter((name) => !excused.has(name))],
      ['properties', each(keywords.properties, member)],
      ['patternProperties', each(keywords.patternProperties, member)],
      ['dependentRequired', Object.fromEntries(keywords.dependentRequired)],
      ['dependentSchemas', each(keywords.dependentSchemas, inPlace)],
      ['prefixItems', keywords.prefixItems.length > 0 ? keywords.prefixItems.map(member) : undefined],
      ['minContains', keywords.minContains],
      ['maxContains', keywords.maxContains],
      ['not', inPlace(keywords.not)],
      ['if', inPlace(keywords.condition)],
      ['then', inPlace(keywords.whenMet)],
      ['else', inPlace(keywords.otherwise)],
    ];
    for (const key of ['allOf', 'anyOf', 'oneOf'] as const) entries.push([key, keywords[key]?.map(inPlace)]);
    for (const key of MEMBER_KEYWORDS) entries.push([key, member(keywords[key])]);
    const schema = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    return keywords.nullable ? { anyOf: [schema, { type: 'null' }] } : schema;
  }

  return { allOf: [inPlace(root)], $defs };
}
