import { isJsonObject, type Json } from '@readset/contract';
import { kindOf } from '../kind-of';
import { constantsOf } from './formulas/constants-of';
import type { Formula } from './formulas/formula';
import type { Solver } from './solver';

export interface Intention {
  /** The values that are meant for the same branch: those of one kind, or with one tag. */
  sign: Formula;
  /** What they must meet, if that can be told. */
  demand?: Formula;
}

/** Which branch of a union a value was meant for. With a tag that no branch has, it is the tag that is at fault. */
export function intendedBranch(branches: Formula[], value: Json, solver: Solver): Intention {
  const f = solver.formulas;
  const kind = f.kind(kindOf(value));
  // `if` and the dependencies say "not this, or else that", and it is "that" which was not met.
  const ofKind = branches.filter((branch) => branch.is !== 'not' && solver.solve([branch, kind]));
  if (ofKind.length < 2) return { sign: kind, demand: ofKind[0] };
  for (const [name, tag] of isJsonObject(value) ? Object.entries(value) : []) {
    const tags = ofKind.map((branch) => (branch.is === 'schema' ? constantsOf(branch.node, name) : []));
    const meant = ofKind.filter((_, index) => tags[index]?.includes(tag));
    if (meant.length > 1 || tags.some(({ length }) => length === 0)) continue;
    const limitedTo = (values: Json[]): Formula => f.make({ is: 'property', name, value: f.among(values) });
    const known = limitedTo(tags.flat());
    if (meant.length === 0) return { sign: f.not(known), demand: known };
    return { sign: f.all([kind, f.make({ is: 'required', name }), limitedTo([tag])]), demand: meant[0] };
  }
  // With no tag, it is meant for the branch that it has the most required properties of, if it has them all.
  const [closest, next] = ofKind
    .map((branch) => ({
      branch,
      names: branch.is === 'schema' ? branch.node.conjuncts.flatMap(({ keywords }) => keywords.required) : [],
    }))
    .filter(({ names }) => isJsonObject(value) && names.every((name) => Object.hasOwn(value, name)))
    .sort((a, b) => b.names.length - a.names.length);
  if (!closest || closest.names.length === next?.names.length) return { sign: kind };
  return {
    sign: f.all([kind, ...closest.names.map((name) => f.make({ is: 'required', name }))]),
    demand: closest.branch,
  };
}
