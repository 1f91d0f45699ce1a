import { childPath } from '@readset/contract';
import type { Type } from '@readset/schema';
import type { Mentions } from './child-needs';
import { isNeeded, type Maybe, type Need } from '../reads/need';
import type { Sides } from '../reads/reading';
import { fieldAt, fieldsOf } from '../shapes';

/**
 * Protobuf decoders add a key for each oneof, which names the member that is set, or holds it as `{ case, value }` or
 * `{ $case, [member] }`. That key is no field: what needs it needs the members.
 */
export function openOneofs(need: Need, { reader, before, writer }: Sides<Type>, mentions: Mentions): Need {
  const decoded = reader ?? writer;
  const members = fieldsOf(decoded).filter(({ oneof }) => oneof !== undefined);
  if (members.length === 0) return need;
  const oneofs = new Set(members.map(({ oneof }) => oneof));
  const children = new Map(need.children);
  for (const { key, oneof, oneofKey } of reader ? fieldsOf(reader) : [...fieldsOf(before), ...fieldsOf(writer)]) {
    if (!oneof || !oneofs.has(oneof)) continue;
    for (const name of [oneof, oneofKey ?? oneof].filter((each) => !fieldAt(decoded, each))) {
      const group = need.children.get(name);
      children.delete(name);
      const location = group && isNeeded(group) ? group.location : mentions.get(name);
      const listed = children.get(key);
      if (location === undefined || (listed && (listed.ignored || isNeeded(listed)))) continue;
      const member = group?.children.get(key);
      const maybe: Maybe = { reason: 'untested-code', location };
      const whole = group?.whole ?? (group?.children.has('value') ? maybe : undefined);
      const path = childPath(need.path, key);
      children.set(
        key,
        member && isNeeded(member)
          ? member
          : { path, isRead: false, ...maybe, whole, derived: 'field', children: new Map() },
      );
    }
  }
  return { ...need, children };
}
