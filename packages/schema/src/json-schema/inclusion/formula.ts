import type { Json } from '@readset/contract';
import type { Constraint } from '../keywords';
import type { SchemaNode } from '../schema-node';

/** A set of JSON values. Equal formulas are one object, so that a formula and its negation clash at sight. */
export type Formula = Shape & { id: number };

export type Shape =
  { is: 'schema'; node: SchemaNode } | { is: 'all' | 'some'; parts: Formula[] } | { is: 'not'; part: Formula } | Atom;

/** Like constraints, those about objects or arrays hold for every other kind of value. */
export type Atom =
  | Constraint
  | { is: 'required'; name: string }
  | { is: 'property'; name: string; value: Formula }
  /** The properties whose names match `matching`, and are not `listed`, and match none of `except`. */
  | { is: 'properties'; matching?: string; listed: string[]; except: string[]; value: Formula }
  | { is: 'propertyNames'; value: Formula }
  | { is: 'item' | 'items'; index: number; value: Formula }
  /** A keyword that is not reasoned about: any value is taken to meet it, or to fail it, as needed. */
  | { is: 'opaque'; keyword: string; serial: number };

/** The atoms that a value must meet, and those that it must fail. */
export interface Demands {
  meet: Atom[];
  fail: Atom[];
}

export interface Solution {
  value: Json;
  /** How many values it holds, written out. Past the limit of a witness, `value` may be cut short. */
  size: number;
  /** No such value could be ruled out, and this is only a guess at one. */
  doubtful: boolean;
  /** For each property or index, the formulas that its value was made to meet. */
  members?: Map<string, Formula[]>;
}
