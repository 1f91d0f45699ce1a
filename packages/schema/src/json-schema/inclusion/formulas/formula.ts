import type { Json } from '@readset/contract';
import type { Constraint, Kind } from '../../keywords';
import { KINDS_CONSTRAINED } from '../../kinds-constrained';
import type { SchemaNode } from '../../schema-node';

/** A set of JSON values. Equal formulas are one object, so that a formula and its negation clash at sight. */
export type Formula = Shape & { id: number };

export type Shape = SchemaShape | Compound | { is: 'not'; part: Formula } | Atom;

export interface SchemaShape {
  is: 'schema';
  node: SchemaNode;
  /** It stands for what its subtypes inherit, and not for one of them. */
  isBase?: boolean;
}

/** All of the parts hold, at least one, or at least two. */
export type Compound = { [Is in 'all' | 'some' | 'several']: { is: Is; parts: Formula[] } }['all' | 'some' | 'several'];

/** Like constraints, those about objects or arrays hold for every other kind of value. */
export type Atom =
  | Constraint
  | { is: 'required'; name: string }
  | { is: 'property'; name: string; value: Formula }
  | Selection
  | { is: 'propertyNames'; value: Formula }
  | { is: 'item' | 'items'; index: number; value: Formula }
  /** A keyword that is not reasoned about: any value is taken to meet it, or to fail it, as needed. */
  | { is: 'opaque'; keyword: string; identity: number[] };

/** About the properties whose names match `matching`, and are not `listed`, and match none of `except`. */
export interface Selection {
  is: 'properties';
  matching?: string;
  listed: string[];
  except: string[];
  value: Formula;
}

/** The kinds of value that can fail each atom. */
export const KINDS_AFFECTED: Record<Atom['is'], readonly Kind[]> = {
  ...KINDS_CONSTRAINED,
  required: ['object'],
  property: ['object'],
  properties: ['object'],
  propertyNames: ['object'],
  item: ['array'],
  items: ['array'],
  opaque: ['array', 'object'],
};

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
