import type { Project } from '../source/project';
import type { AccessSite } from './access-site';

/** `copy`: every field may matter. `validation`: an added field may. `none`: no field does. */
export type Purpose = 'copy' | 'validation' | 'none';

const BUILT_IN_COPIERS = new Set(['assign', 'entries', 'values', 'stringify', 'getOwnPropertyDescriptors']);
const NEEDS_NO_FIELD = /^(freeze|isFrozen|seal|isSealed|isEmpty|isEmptyObject)$/;
const LODASH = /node_modules[\\/]lodash/;

/** Why code listed an object's keys. */
export function purposeOfListing({ top, own, inner, through }: AccessSite, project: Project): Purpose {
  if (through === 'logger' || inner.some((frame) => NEEDS_NO_FIELD.test(frame.name))) return 'none';
  if (through === 'validator') return BUILT_IN_COPIERS.has(top.name) ? 'copy' : 'validation';
  if (!own) return 'copy';
  const { keyCounts, loggedCopies } = project.scan(own.file);
  const isWrittenThere = inner.every((frame) => frame.file === '' || project.owns(frame.file));
  const isCopier = isWrittenThere || top.name === 'stringify' || inner.some(({ file }) => LODASH.test(file));
  const isLogged = isCopier && loggedCopies.includes(own.line);
  return isLogged || (isWrittenThere && top.name === 'keys' && keyCounts.includes(own.line)) ? 'none' : 'copy';
}
