import { type Bindings, declarerOf } from './bindings';
import { VALIDATES } from '../file-scan';
import { ACCESSOR } from './reading-positions';
import { dottedName, isFunction, type Syntax } from './syntax';

export const LOGS = /(^|\.)(log\w*|trace|debug|verbose|info|warn(ing)?|error|fatal|child|inspect|format)$|^console\./;
/** These look at no field, or leave the object where the search by name finds its readers. */
const KEEPS =
  /^(Promise|Array|Reflect|Object)\.(?!(keys|ownKeys)$)|^(Boolean|String|Number|Map|Set|assert(\.ok)?|use[A-Z]\w*)$|(^|\.)(resolve|concat|indexOf|size|first|last|head|chunk|is[A-Z]\w*|call|apply|bind)$/;
const STORES = /(^|\.)(push|unshift|set)$/;
/** A function that is kept in a field is most likely the project's own, under another name. */
const CALLS_BACK = /^\?\.[^.]+$|\.(\w*[hH]andler|handle|fn|callback|listener|run|execute|process)$/;
const PROJECT_PATH = /^(\.|[@~]\/|#)/;

/** Whether a variable may hold one of the project's functions, as a wrapper's parameter does. */
function isProjects(callee: Syntax | undefined, bindings: Bindings): boolean {
  if (callee?.callee) return isProjects(callee.callee, bindings);
  return bindings.variableOf(callee) !== undefined && PROJECT_PATH.test(bindings.importOf(callee) ?? '.');
}

/** Whether an object is one that the code is given, and so may be a client or a stream rather than a list or a map. */
function isInjected(object: Syntax | undefined, bindings: Bindings): boolean {
  return (bindings.variableOf(object) ?? []).some((target) => {
    const [source = target] = bindings.variableOf(target.parent?.right) ?? [];
    return isFunction(declarerOf(source));
  });
}

/** The arguments of a call that may do anything with them, unless the project has the function's source. */
export function handedAway({ callee, arguments: given = [] }: Syntax, bindings: Bindings): Syntax[] {
  const name = dottedName(callee);
  if (STORES.test(name)) return isInjected(callee?.object, bindings) ? given : [];
  // The shape is then an argument, and is searched for its names.
  if (VALIDATES.test(name) && given.length > 1) return [];
  const isKnown = name.endsWith('?') || [LOGS, KEEPS, ACCESSOR, CALLS_BACK].some((known) => known.test(name));
  return isKnown || isProjects(callee, bindings) ? [] : given;
}
