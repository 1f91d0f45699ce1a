import { EVENT } from '../file-scan';
import { methodOf } from './list-methods';
import { dottedName, type Syntax, textOf } from './syntax';

function eventOf(call: Syntax | undefined, methods: RegExp): string | undefined {
  const [name] = call?.arguments ?? [];
  return methods.test(methodOf(call)) ? EVENT + (textOf(name) ?? dottedName(name)) : undefined;
}

/** An event stands for a function: `emit` calls it, and each listener is its body. */
export const events = {
  emittedBy: (call: Syntax): string | undefined => eventOf(call, /^emit(Async)?$/),
  heardBy: (listener: Syntax): string | undefined =>
    listener.parent?.arguments?.[1] === listener
      ? eventOf(listener.parent, /^(on|once|(add|prepend)Listener)$/)
      : undefined,
};
