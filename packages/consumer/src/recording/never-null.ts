import { FieldNode } from './field-node';
import { learnExample } from './learn-example';

const takesNull = ({ nullable, values }: FieldNode): boolean => nullable || values.includes(null);

function pathsUnder(own: FieldNode, merged: FieldNode): string[] {
  return [...own.children].flatMap(([step, child]) => {
    const shared = merged.find(step);
    if (!shared?.used) return [];
    return [...(takesNull(shared) && !takesNull(child) ? [shared.path] : []), ...pathsUnder(child, shared)];
  });
}

/** The needed paths at which one of `oneOf`'s objects has no null, where `merged`, which holds them all, has. */
export function neverNull(option: unknown, merged: FieldNode): string[] {
  const own = new FieldNode();
  learnExample(own, option);
  return pathsUnder(own, merged);
}
