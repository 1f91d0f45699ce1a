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

/** Whether a call is of a method of an object that was passed in. Its name then says nothing of what it reads. */
export function callsCollaborator({ callee }: Syntax, bindings: Bindings): boolean {
  const receiver = callee?.object;
  if (!receiver || receiver.type === 'ThisExpression' || BUILT_IN_METHOD.test(callee.property?.name ?? ''))
    return false;
  return originsOf(receiver, bindings).some(isPassedIn);
}
