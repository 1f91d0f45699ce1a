import type { Bindings } from './bindings';
import { ACCESSOR } from './reading-positions';
import { dottedName, type Syntax } from './syntax';

const LOGS = /(^|\.)(log\w*|trace|debug|verbose|info|warn(ing)?|error|fatal|child|inspect|format)$|^console\./;
/** These look at no field, or leave the object where the search by name finds its readers. */
const KEEPS =
  /^(Promise|Array|Reflect|Object)\.(?!(keys|ownKeys)$)|^(Boolean|String|Number|Map|Set|assert(\.ok)?|use[A-Z]\w*)$|(^|\.)(resolve|push|unshift|concat|set|indexOf|size|first|last|head|chunk|is[A-Z]\w*|call|apply|bind)$/;
/** A validator reads the names in its shape. */
const VALIDATES = /(^|\.)((safeP|p)arse(Async)?|validate\w*)$/;
const PROJECT_PATH = /^(\.|[@~]\/|#)/;

/** The arguments of a call that may do anything with them, unless the project has the function's source. */
export function handedAway({ callee, arguments: given = [] }: Syntax, bindings: Bindings): Syntax[] {
  const name = dottedName(callee);
  const isKnown = name.endsWith('?') || [LOGS, KEEPS, VALIDATES, ACCESSOR].some((known) => known.test(name));
  return isKnown || PROJECT_PATH.test(bindings.importOf(callee) ?? '') ? [] : given;
}
