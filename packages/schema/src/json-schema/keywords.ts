import type { Json } from '@readset/contract';
import type { SchemaNode } from './schema-node';

export type Exact = number | bigint;

/** A JSON value is of exactly one kind, so the type `number` is two of them. */
export type Kind = 'null' | 'boolean' | 'integer' | 'fraction' | 'string' | 'array' | 'object';

export const KINDS: readonly Kind[] = ['null', 'boolean', 'integer', 'fraction', 'string', 'array', 'object'];

/** A condition on a value itself, which needs no other schema. One that is about another kind of value holds. */
export type Constraint =
  | { is: 'type'; kinds: readonly Kind[] }
  | { is: 'enum'; values: Json[] }
  | { is: 'minimum' | 'maximum' | 'exclusiveMinimum' | 'exclusiveMaximum' | 'multipleOf'; limit: Exact }
  | { is: SizeKeyword; limit: number }
  | { is: 'pattern'; pattern: string; format?: string }
  | { is: 'uniqueItems' };

export type SizeKeyword = `${'min' | 'max'}${'Length' | 'Items' | 'Properties'}`;

/** What one schema object demands, in the same terms for every draft and for OpenAPI. */
export interface Keywords {
  constraints: Constraint[];
  /** Null is valid, whatever else is demanded. */
  nullable: boolean;

  properties: Map<string, SchemaNode>;
  patternProperties: Map<string, SchemaNode>;
  additionalProperties?: SchemaNode;
  unevaluatedProperties?: SchemaNode;
  propertyNames?: SchemaNode;
  required: string[];
  dependentRequired: Map<string, string[]>;
  dependentSchemas: Map<string, SchemaNode>;

  prefixItems: SchemaNode[];
  items?: SchemaNode;
  unevaluatedItems?: SchemaNode;
  contains?: SchemaNode;
  minContains?: number;
  maxContains?: number;

  /** With the target of `$ref`, whose neighbours apply in every draft, as ajv has it and as authors mean. */
  allOf: SchemaNode[];
  anyOf?: SchemaNode[];
  oneOf?: SchemaNode[];
  not?: SchemaNode;
  condition?: SchemaNode;
  whenMet?: SchemaNode;
  otherwise?: SchemaNode;
}
