import { type Bindings, functionName } from './bindings';
import { callbacks } from './callbacks';
import { NEEDS_NO_FIELD } from './handed-away';
import { ACCESSOR } from './reading-positions';
import { storesOf } from './stores-of';
import { dottedName, isFunction, keyOf, type Syntax } from './syntax';

const MAKES_MOCK = /(^|\.)(jest|vi|mock|sinon)\.(fn|stub|spy|fake)\(\)/;

function isMock(node: Syntax): boolean {
  return Boolean(node.callee) && node.parent?.object !== node && MAKES_MOCK.test(dottedName(node));
}

function isOnlyKept(value: Syntax): boolean {
  const parent = value.parent as Syntax;
  if (/^(ObjectProperty|(Object|Array)Expression)$/.test(parent.type)) return isOnlyKept(parent);
  const isAssigned = parent.operator === '=' && parent.right === value;
  return isAssigned || storesOf(parent).some((store) => store.value === value);
}

/** A mock that is written by hand. */
function isStub(node: Syntax, bindings: Bindings): boolean {
  if (!isFunction(node)) return false;
  const parameters = node.params?.map((parameter) => parameter.argument ?? parameter) ?? [];
  return parameters.every((parameter) => {
    const uses = bindings.usesOf(parameter);
    const whole = uses.filter((use) => use.parent?.object !== use);
    return parameter.name && (uses.length === 0 || whole.length > 0) && whole.every(isOnlyKept);
  });
}

function nameOf(node: Syntax, bindings: Bindings): string | undefined {
  if (node.parent?.arguments) {
    const given = bindings.definitionOf(node);
    return isMock(given) || isStub(given, bindings) ? callbacks.passedAs(node, bindings) : undefined;
  }
  if (isMock(node)) {
    const holder = node.parent?.id ?? node.parent?.left ?? (node.parent as Syntax);
    return holder.name ?? keyOf(holder);
  }
  const name = isStub(node, bindings) ? functionName(node) : undefined;
  return name === undefined || ACCESSOR.test(name) ? undefined : name;
}

/** The names that a test gives its mocks and stubs, but for those that stand for a function that needs no field. */
export function mocksOf(nodes: Syntax[], bindings: Bindings): string[] {
  return [...new Set(nodes.flatMap((node) => nameOf(node, bindings) ?? []))].filter(
    (name) => !NEEDS_NO_FIELD.test(name),
  );
}
