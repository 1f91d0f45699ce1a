import type { Atom, Formula } from './formulas/formula';

/** What the atoms demand of the value of each property that they name. */
export function valuesByName(atoms: Atom[]): Map<string, Formula[]> {
  const values = new Map<string, Formula[]>();
  for (const atom of atoms) {
    if (atom.is === 'property') values.set(atom.name, [...(values.get(atom.name) ?? []), atom.value]);
  }
  return values;
}
