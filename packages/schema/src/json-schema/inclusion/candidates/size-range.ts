import type { Demands } from '../formulas/formula';

/** The lengths, or the numbers of items or properties, that the demands allow. */
export function sizeRange(
  { meet, fail }: Demands,
  of: 'Length' | 'Items' | 'Properties',
): { min: number; max: number } {
  const limits = (atoms: Demands['meet'], end: string, shift: number): number[] =>
    atoms.flatMap((atom) => (atom.is === end + of && 'limit' in atom ? [Number(atom.limit) + shift] : []));
  return {
    min: Math.max(0, ...limits(meet, 'min', 0), ...limits(fail, 'max', 1)),
    max: Math.min(...limits(meet, 'max', 0), ...limits(fail, 'min', -1)),
  };
}
