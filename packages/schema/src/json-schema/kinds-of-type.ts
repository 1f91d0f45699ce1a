import type { Type } from '../model';
import { KINDS, type Kind } from './keywords';
import { kindOf } from './kind-of';

const KINDS_OF: Record<Exclude<Type['kind'], 'enum' | 'union'>, readonly Kind[]> = {
  null: ['null'],
  boolean: ['boolean'],
  integer: ['integer'],
  number: ['integer', 'fraction'],
  string: ['string'],
  bytes: ['string'],
  list: ['array'],
  record: ['object'],
  map: ['object'],
  any: KINDS,
};

/** The kinds of JSON value that a type of the model holds. */
export function kindsOfType(type: Type): readonly Kind[] {
  if (type.kind === 'union') return type.branches.flatMap(kindsOfType);
  return type.kind === 'enum' ? [...new Set(type.symbols.map(kindOf))] : KINDS_OF[type.kind];
}
