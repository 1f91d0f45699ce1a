import type { Bindings } from './bindings';
import { VALIDATES } from '../file-scan';
import { ACCESSOR } from './reading-positions';
import { dottedName, type Syntax } from './syntax';

export const LOGS = /(^|\.)(log\w*|trace|debug|verbose|info|warn(ing)?|error|fatal|child|inspect|format)$|^console\./;
/** These look at no field, or leave the object where the search by name finds its readers. */
const KEEPS =
  /^(Promise|Array|Reflect|Object)\.(?!(keys|ownKeys)$)|^(Boolean|String|Number|Map|Set|assert(\.ok)?|use[A-Z]\w*)$|(^|\.)(resolve|push|unshift|concat|set|indexOf|size|first|last|head|chunk|is[A-Z]\w*|call|apply|bind)$/;
/** A function that is kept in a field is most likely the project's own, under another name. */
const CALLS_BACK = /^\?\.[^.]+$|\.(\w*[hH]andler|handle|fn|callback|listener|run|execute|process)$/;
const PROJECT_PATH = /^(\.|[@~]\/|#)/;

/** Whether a variable may hold one of the project's functions, as a wrapper's parameter does. */
function isProjects(callee: Syntax | undefined, bindings: Bindings): boolean {
  if (callee?.callee) return isProjects(callee.callee, bindings);
  return bindings.variableOf(callee) !== undefined && PROJECT_PATH.test(bindings.importOf(callee) ?? '.');
}

/** The arguments of a call that may do anything with them, unless the project has the function's source. */
export function handedAway({ callee, arguments: given = [] }: Syntax, bindings: Bindings): Syntax[] {
  const name = dottedName(callee);
  // The shape is then an argument, and is searched for its names.
  if (VALIDATES.test(name) && given.length > 1) return [];
  const isKnown = name.endsWith('?') || [LOGS, KEEPS, ACCESSOR, CALLS_BACK].some((known) => known.test(name));
  return isKnown || isProjects(callee, bindings) ? [] : given;
}
