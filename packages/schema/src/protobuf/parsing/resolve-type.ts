import { posix } from 'node:path';
import { nearestNames } from '@readset/contract';
import { invalidAt } from '../../invalid-at';
import type { FieldDeclaration, FileDeclaration } from './declarations';
import type { NamedType } from '../proto-model';
import { SCALARS } from '../scalars';

export const SUPPLY_THE_IMPORT = 'List its folder under include, or in a registry name it among the references.';

/** A name is looked for in the innermost scope first, and a leading dot makes it absolute. */
export function resolveType(
  { typeName, place }: FieldDeclaration,
  scope: string,
  file: FileDeclaration,
  types: Map<string, NamedType>,
): NamedType {
  let type: NamedType | undefined;
  for (let end = typeName[0] === '.' ? 0 : scope.length; !type && end > 0; end = scope.lastIndexOf('.', end - 1)) {
    type = types.get(`${scope.slice(0, end)}.${typeName}`);
  }
  type ??= types.get(typeName.replace(/^\./, ''));
  const suspects = file.missingImports.filter((name) => !type || mayHide(name, type, typeName, file));
  if (suspects.length > 0) {
    const imports = suspects.map((name) => `"${name}"`).join(' or ');
    throw invalidAt(place, `${typeName} may be defined in ${imports}, which was not found. ${SUPPLY_THE_IMPORT}`);
  }
  if (type) return type;
  const nearest = nearestNames(typeName, [...SCALARS.keys(), ...types.keys()]).join(', ');
  throw invalidAt(place, `there is no type named ${typeName}. Define it or import its file. Nearest: ${nearest}.`);
}

/** Whether a missing file may define the name in a scope nearer than the one where it was found. */
function mayHide(missing: string, found: NamedType, typeName: string, file: FileDeclaration): boolean {
  if (typeName[0] === '.' || file.package === '' || found.label.startsWith(`${file.package}.`)) return false;
  const qualifier = typeName.split('.').slice(0, -1).join('/');
  return qualifier === '' || posix.dirname(missing).endsWith(`/${qualifier}`);
}
