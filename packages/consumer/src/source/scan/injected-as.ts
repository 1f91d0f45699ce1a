import type { Copy } from '../file-scan';
import { type Bindings, declarerOf } from './bindings';
import { originsOf } from './origins-of';
import { isFunction, type Syntax } from './syntax';

/** The methods of lists and functions, which are passed in too. */
const BUILT_IN_METHOD = /^(concat|unshift|indexOf|includes|call|apply|bind)$/;

/** A parameter, or a field that a framework fills. */
function isPassedIn(origin: Syntax): boolean {
  const declarer = declarerOf(origin);
  if (declarer) return isFunction(declarer) && declarer.id !== origin;
  const { parent } = origin;
  return origin.type === 'ThisExpression' || (parent?.key === origin && /^Class\w*Property$/.test(parent.type));
}

/** Whether what a node calls was passed in, as a function or as an object's method. Its name then says nothing of what it reads. */
export function injectedAs({ callee }: Syntax, bindings: Bindings): Copy['injected'] {
  if (!callee || BUILT_IN_METHOD.test(callee.property?.name ?? '')) return undefined;
  const isVariable = bindings.variableOf(callee) !== undefined;
  const injected = isVariable ? callee : callee.object;
  if (!injected || injected.type === 'ThisExpression' || !originsOf(injected, bindings).some(isPassedIn))
    return undefined;
  return isVariable ? 'function' : 'method';
}
