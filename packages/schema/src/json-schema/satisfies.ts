import { contentHash, type Json } from '@readset/contract';
import { matchesPattern } from './matches-pattern';
import { DecimalScale } from './decimal-scale';
import { exactly } from '../exactly';
import type { Constraint, Exact, Kind } from './keywords';
import { kindOf } from './kind-of';
import { KINDS_CONSTRAINED } from './kinds-constrained';

const enumMembers = new WeakMap<Json[], Set<Json>>();

/** Exact for integers of any size. Undefined for a pattern that is invalid or takes too long. */
export function satisfies(value: Json, constraint: Constraint): boolean | undefined {
  const kind: Kind = kindOf(value);
  if (!KINDS_CONSTRAINED[constraint.is].includes(kind)) return true;
  const number = value as Exact;
  switch (constraint.is) {
    case 'type':
      return constraint.kinds.includes(kind);
    case 'enum': {
      const members = enumMembers.get(constraint.values) ?? new Set(constraint.values.map(identity));
      enumMembers.set(constraint.values, members);
      return members.has(identity(value));
    }
    case 'minimum':
      return number >= constraint.limit;
    case 'maximum':
      return number <= constraint.limit;
    case 'exclusiveMinimum':
      return number > constraint.limit;
    case 'exclusiveMaximum':
      return number < constraint.limit;
    case 'multipleOf': {
      const scale = new DecimalScale([number, constraint.limit]);
      return scale.units(number) % scale.units(constraint.limit) === 0n;
    }
    case 'pattern':
      return matchesPattern(constraint.pattern, value as string);
    case 'uniqueItems':
      return new Set((value as Json[]).map(identity)).size === (value as Json[]).length;
    default: {
      const size = typeof value === 'string' ? Array.from(value).length : Object.keys(value as object).length;
      return constraint.is.startsWith('min') ? size >= constraint.limit : size <= constraint.limit;
    }
  }
}

/** `===` for equal JSON values. */
function identity(value: Json): Json {
  if (typeof value === 'string') return `"${value}`;
  return typeof value === 'object' && value !== null ? contentHash(value) : exactly(value);
}
