import type { Json } from '@readset/contract';
import type { Atom, Formula } from './formula';
import { listedValues } from './listed-values';

/**
 * Tells whether a formula negates a property whose constants an object with these atoms can't have. A variant's tag
 * thereby rules out every other variant at once, with no search.
 */
export function tagTest(atoms: Atom[]): (formula: Formula) => boolean {
  const required = new Set(atoms.flatMap((atom) => (atom.is === 'required' ? atom.name : [])));
  const isObject = atoms.some((atom) => atom.is === 'type' && atom.kinds.join() === 'object');
  const tags = new Map<string, Json[]>();
  for (const atom of isObject ? atoms : []) {
    if (atom.is === 'property' && required.has(atom.name) && valuesOf(atom.value).length > 0)
      tags.set(atom.name, valuesOf(atom.value));
  }
  return (formula) => {
    if (formula.is !== 'not' || formula.part.is !== 'property') return false;
    const own = tags.get(formula.part.name);
    const others = new Set(own && valuesOf(formula.part.value));
    return own !== undefined && others.size > 0 && !own.some((value) => others.has(value));
  };
}

function valuesOf(formula: Formula): Json[] {
  if (formula.is === 'enum') return formula.values;
  return formula.is === 'schema' ? listedValues(formula.node) : [];
}
