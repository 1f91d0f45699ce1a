import { LOGS } from './handed-away';
import { dottedName, keyOf, type Syntax } from './syntax';

const MAKES_MOCK = /(^|\.)(jest|vi|mock|sinon)\.(fn|stub|spy|fake)\(\)/;
const ACKNOWLEDGES = /^n?ack$/;

/** The names that a test gives its mock functions, but for those that stand for one that needs no field. */
export function mocksOf(nodes: Syntax[]): string[] {
  return nodes.flatMap((node) => {
    const { parent } = node;
    if (!node.callee || !parent || parent.object === node || !MAKES_MOCK.test(dottedName(node))) return [];
    const holder = parent.id ?? parent.left ?? parent;
    const name = holder.name ?? keyOf(holder);
    return name === undefined || LOGS.test(name) || ACKNOWLEDGES.test(name) ? [] : name;
  });
}
