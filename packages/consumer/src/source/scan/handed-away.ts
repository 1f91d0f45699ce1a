import type { Bindings } from './bindings';
import { VALIDATES } from '../file-scan';
import { methodOf, REDUCES } from './list-methods';
import { originsOf } from './origins-of';
import { ACCESSOR } from './reading-positions';
import { closest, dottedName, isFunction, type Syntax } from './syntax';

/** These log a message or acknowledge it. */
export const NEEDS_NO_FIELD =
  /(^|\.)(log(ger)?|trace|debug|verbose|info|warn(ing)?|error|fatal|child|n?ack)$|^console\./;
/** Node's own, which make text for a log. Another object's `format` may read any field. */
const DESCRIBES = /^(util\.|require\(\)\.)?(inspect|format)$/;
/** These look at no field, or leave the object where the search by name finds its readers. */
const KEEPS =
  /^(Promise|Array|Reflect|Object)\.(?!(keys|ownKeys)$)|^(Boolean|String|Number|Map|Set|assert(\.ok)?|use[A-Z]\w*)$|(^|\.)(resolve|unshift|concat|indexOf|size|first|last|head|chunk|is[A-Z]\w*|call|apply|bind)$/;
/** A function that is kept in a field is most likely the project's own, under another name. */
const CALLS_BACK = /^\?\.[^.]+$|\.(\w*[hH]andler|handle|fn|callback|listener)$/;
const PROJECT_PATH = /^(\.|[@~]\/|#)/;
const BUILT_IN_COLLECTION = /^(Array|(Weak)?(Map|Set))$/;

/** Whether a call puts something into a list or a map of the code's own, and not into a queue or a cache. */
function fillsOwn(call: Syntax, bindings: Bindings): boolean {
  const [method, holder] = [methodOf(call), call.callee?.object];
  if (!holder || !/^(push|set|add)$/.test(method) || call.parent?.type === 'AwaitExpression') return false;
  const isAccumulator = REDUCES.test(methodOf(closest(call, isFunction)?.parent));
  const from = bindings.importOf(holder);
  if (from !== undefined) return method !== 'add' && PROJECT_PATH.test(from);
  if (isAccumulator || (method === 'push' && (holder.name ?? holder.computed))) return true;
  return originsOf(holder, bindings).some(({ type, callee }) =>
    callee ? BUILT_IN_COLLECTION.test(dottedName(callee)) : /^(Array|Object)Expression$/.test(type),
  );
}

/** Whether a library made a function, and not by wrapping one of the project's. */
function isMadeByLibrary({ callee, arguments: given = [] }: Syntax, bindings: Bindings): boolean {
  const wraps = given.some((each) => each.name ?? each.callee ?? isFunction(each));
  return !wraps && !PROJECT_PATH.test(bindings.importOf(callee) ?? '.');
}

/** Whether a variable may hold one of the project's functions, as a wrapper's parameter does. */
function isProjects(callee: Syntax | undefined, bindings: Bindings): boolean {
  if (!callee || isMadeByLibrary(bindings.definitionOf(callee), bindings)) return false;
  if (methodOf(callee) === 'get') return isProjects(callee.callee?.object, bindings);
  if (callee.callee && callee.callee.name !== 'require') return isProjects(callee.callee, bindings);
  return Boolean(callee.callee ?? bindings.variableOf(callee)) && PROJECT_PATH.test(bindings.importOf(callee) ?? '.');
}

/** The arguments of a call that may do anything with them, unless the project has the function's source. */
export function handedAway(call: Syntax, bindings: Bindings, isInjected: boolean): Syntax[] {
  const { callee, arguments: given = [] } = call;
  const name = dottedName(callee);
  if (NEEDS_NO_FIELD.test(name) || fillsOwn(call, bindings)) return [];
  if (isInjected) return given;
  // The shape is then an argument, and is searched for its names.
  if (VALIDATES.test(name) && given.length > 1) return [];
  const isKnown = name.endsWith('?') || [DESCRIBES, KEEPS, ACCESSOR, CALLS_BACK].some((known) => known.test(name));
  return isKnown || isProjects(callee, bindings) ? [] : given;
}
