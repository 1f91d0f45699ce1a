import { EACH_ITEM } from '@readset/contract';
import { isRecord } from '../examples/is-record';
import type { FieldNode } from '../recording/field-node';
import type { ReadLog } from './read-log';
import { Watcher, watchers } from './watcher';

/** avsc can wrap a union's value as `{ [type]: value }`. Where the example doesn't, the wrapper is no step of a path. */
function isUnionWrapper(value: Record<string, unknown>, node: FieldNode): boolean {
  return typeof value.unwrap === 'function' && !node.find(Object.keys(value)[0] ?? '')?.inExample;
}

/** protobuf-es hands over a oneof as `{ case, value }`, under the oneof's name, which is no field. */
function oneofCase(value: unknown, parent: FieldNode): FieldNode | undefined {
  const chosen = isRecord(value) && typeof value.case === 'string' ? parent.find(value.case) : undefined;
  return chosen?.inExample ? chosen : undefined;
}

function copyOf(value: Record<string, unknown>, fieldOf: (key: string) => unknown): object {
  const copy = Object.fromEntries(Object.keys(value).map((key) => [key, fieldOf(key)]));
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype === Object.prototype ? copy : Object.setPrototypeOf(copy, prototype);
}

function watch(value: unknown, node: FieldNode, log: ReadLog): unknown {
  if (typeof value !== 'object' || value === null || watchers.has(value)) return value;
  let target: object;
  if (Array.isArray(value)) target = value.map((item) => watch(item, node.child(EACH_ITEM), log));
  else if (!isRecord(value)) return value;
  else if (isUnionWrapper(value, node)) return copyOf(value, (tag) => watch(value[tag], node, log));
  // A decoder made an object, such as a decimal, of what the example has as one value.
  else if (node.kinds.size > 0 && !node.kinds.has('object')) return value;
  else {
    target = copyOf(value, (key) => {
      const chosen = node.find(key)?.inExample ? undefined : oneofCase(value[key], node);
      chosen?.suspect('untracked', log.testLocation);
      return chosen ? value[key] : watch(value[key], node.child(key), log);
    });
  }
  if (Object.isFrozen(value) && Object.keys(value).length > 0) Object.freeze(target);
  const watcher = new Watcher(target, node, log);
  const proxy = new Proxy(target, watcher);
  watchers.set(proxy, watcher);
  return proxy;
}

/** A copy of `value` that reports to `log`. It is wrapped all the way down at once, so that freezing it is safe. */
export function tracked<T>(value: T, log: ReadLog): T {
  const copy = watch(value, log.root, log) as T;
  // A lone string or number can't be watched, and is all that there is to read.
  if (value != null && !watchers.has(copy as object)) log.root.read ??= log.testLocation;
  return copy;
}
