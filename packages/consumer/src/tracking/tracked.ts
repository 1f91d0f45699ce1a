import { EACH_ITEM } from '@readset/contract';
import { isRecord } from '../examples/is-record';
import type { FieldNode } from '../recording/field-node';
import { copyOf } from './copy-of';
import type { ReadLog } from './read-log';
import { Watcher, watcherOf } from './watcher';

/** avsc can wrap a union's value as `{ [type]: value }`. Where the example doesn't, the wrapper is no step of a path. */
function isUnionWrapper(value: Record<string, unknown>, node: FieldNode): boolean {
  return typeof value.unwrap === 'function' && !node.find(Object.keys(value)[0] ?? '')?.inExample;
}

/** protobuf-es hands over a oneof as `{ case, value }`, under the oneof's name, which is no field. */
function oneofCase(value: unknown, parent: FieldNode): FieldNode | undefined {
  const chosen = isRecord(value) && typeof value.case === 'string' ? parent.find(value.case) : undefined;
  return chosen?.inExample ? chosen : undefined;
}

function watch(value: unknown, node: FieldNode, log: ReadLog): unknown {
  if (typeof value !== 'object' || value === null || watcherOf(value)) return value;
  let target: object;
  if (Array.isArray(value)) target = value.map((item) => watch(item, node.child(EACH_ITEM), log));
  else if (!isRecord(value)) return value;
  else if (isUnionWrapper(value, node)) return copyOf(value, (inner) => watch(inner, node, log));
  // A decoder made an object, such as a decimal, of what the example has as one value.
  else if (node.kinds.length > 0 && !node.kinds.includes('object')) return value;
  else {
    target = copyOf(value, (field, key) => {
      const chosen = node.find(key)?.inExample ? undefined : oneofCase(field, node);
      chosen?.suspect('untracked', log.testLocation);
      return chosen ? field : watch(field, node.child(key), log);
    });
  }
  if (Object.isFrozen(value) && Object.keys(value).length > 0) Object.freeze(target);
  return new Watcher(target, node, log).proxy;
}

/** A copy of `value` that reports to `log`. It is wrapped all the way down at once, so that freezing it is safe. */
export function tracked<T>(value: T, log: ReadLog): T {
  const copy = watch(value, log.root, log) as T;
  // A lone string or number can't be watched, and is all that there is to read.
  if (value != null && !watcherOf(copy)) log.root.read ??= log.testLocation;
  return copy;
}
