import type { Place, Type } from '../../model';

/** A flat union, or its only branch. Enums merge, since a `oneOf` of constants is how symbols get descriptions. */
export function unionOf(types: Type[], place: Place | undefined): Type {
  let branches = [...new Set(types.flatMap((type) => (type.kind === 'union' ? type.branches : [type])))];
  const enums = branches.filter((type) => type.kind === 'enum');
  if (enums.length > 1) {
    const symbols = [...new Set(enums.flatMap((type) => type.symbols))];
    branches = [{ kind: 'enum', label: 'enum', place, symbols }, ...branches.filter(({ kind }) => kind !== 'enum')];
  }
  if (branches.length === 1 && branches[0]) return branches[0];
  const label = [...new Set(branches.map((branch) => branch.label))].join(' or ') || 'nothing';
  return { kind: 'union', label, branches, place };
}
