import { type Bindings, functionName, isExports } from './bindings';
import { callbacks } from './callbacks';
import { events } from './events';
import { itemParameters } from './list-methods';
import { closest, isFunction, keyOf, type Syntax } from './syntax';

function exportedAs(node: Syntax, bindings: Bindings): string | undefined {
  const { parent } = node;
  if (parent?.local === node) return parent.exported?.name;
  const isExported = parent?.value === node && isExports(parent.parent);
  return isExported && isFunction(bindings.definitionOf(node)) ? keyOf(parent) : undefined;
}

/** A function that another returns is known by that one's call. */
function returnedAs(node: Syntax): string | undefined {
  const { parent } = node;
  const isReturned = parent?.type === 'ReturnStatement' || parent?.body === node;
  const maker = isReturned && functionName(node) === undefined ? closest(parent, isFunction) : undefined;
  const name = maker && functionName(maker);
  return name && `${name}()`;
}

/** The name by which a function comes to be called from here: an event's, a callback's, a factory's or an export's. */
export function otherNameOf(node: Syntax, bindings: Bindings): string | undefined {
  if (!node.parent?.arguments) {
    if (isFunction(node)) return returnedAs(node);
    const name = node.type === 'Identifier' ? exportedAs(node, bindings) : undefined;
    return name === node.name ? undefined : name;
  }
  const isCallback = isFunction(bindings.definitionOf(node)) && itemParameters(node).length === 0;
  return events.heardBy(node) ?? (isCallback ? callbacks.passedAs(node, bindings) : undefined);
}
