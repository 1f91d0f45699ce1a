import { types } from 'node:util';
import type { FieldNode } from '../recording/field-node';
import type { Trap } from './access-site';
import { oneofMembers } from './oneof-members';
import type { Listing, ReadLog } from './read-log';

/** `await` and `JSON.stringify` ask every object for these. */
const LANGUAGE_PROBES = new Set(['then', 'toJSON']);

const WATCHER = Symbol('watcher');

/* oxlint-disable typescript/unbound-method -- a trap is passed only to mark where the stack is cut */

/** The proxy handler of one object or list in a payload. */
export class Watcher implements ProxyHandler<object> {
  readonly proxy: object;
  touched = false;
  private listing?: Listing;
  /** The keys that now hold the code's own values. */
  private written?: Set<string | symbol>;

  constructor(
    readonly target: object,
    readonly node: FieldNode,
    readonly log: ReadLog,
  ) {
    this.proxy = new Proxy(target, this);
  }

  get(target: object, key: string | symbol, receiver: unknown): unknown {
    if (key === WATCHER) return this;
    // A oneof's getter lists every key, but only its own members matter to it.
    const members = oneofMembers(target, key);
    if (members) for (const member of members) this.ask(this.get, member);
    else this.ask(this.get, key);
    return Reflect.get(target, key, members ? target : receiver);
  }

  has(target: object, key: string | symbol): boolean {
    this.ask(this.has, key);
    return Reflect.has(target, key);
  }

  getOwnPropertyDescriptor(target: object, key: string | symbol): PropertyDescriptor | undefined {
    if (!Array.isArray(target)) this.ask(this.getOwnPropertyDescriptor, key);
    return Reflect.getOwnPropertyDescriptor(target, key);
  }

  ownKeys(target: object): (string | symbol)[] {
    const keys = Reflect.ownKeys(target);
    this.touched = true;
    if (!Array.isArray(target)) this.listing = this.log.listed(this.ownKeys, this.node, keys, this.listing);
    return keys;
  }

  set(target: object, key: string | symbol, value: unknown, receiver: unknown): boolean {
    if (receiver !== this.proxy) return Reflect.set(target, key, value, receiver);
    return this.wrote(key, Reflect.set(target, key, value));
  }

  /** Freezing redefines each field too, but gives it no value. */
  defineProperty(target: object, key: string | symbol, descriptor: PropertyDescriptor): boolean {
    const succeeded = Reflect.defineProperty(target, key, descriptor);
    return 'value' in descriptor || descriptor.get ? this.wrote(key, succeeded) : succeeded;
  }

  deleteProperty(target: object, key: string | symbol): boolean {
    return this.wrote(key, Reflect.deleteProperty(target, key));
  }

  /** A class's methods read it as `this`, which the search of the source passes over. */
  setPrototypeOf(target: object, prototype: object | null): boolean {
    this.log.copied(this.setPrototypeOf, this.node);
    return Reflect.setPrototypeOf(target, prototype);
  }

  private wrote(key: string | symbol, succeeded: boolean): boolean {
    if (succeeded) (this.written ??= new Set()).add(key);
    return succeeded;
  }

  private ask(trap: Trap, key: string | symbol): void {
    const { target, node, log } = this;
    this.touched = true;
    if (typeof key === 'symbol') return;
    if (key === 'then') log.awaited.add(node);
    if (Array.isArray(target)) {
      if (key === 'length') log.askedList(trap, node, target.length === 0 ? 'missing-item' : 'length');
      else if (/^\d+$/.test(key)) log.askedList(trap, node, key in target ? 'item' : 'missing-item');
      else if (key === '$$typeof') log.asked(trap, node, key, false, undefined);
    } else if (this.written?.has(key)) log.askedOwn(trap, node, key);
    else {
      const present = Object.hasOwn(target, key);
      if (present || !(LANGUAGE_PROBES.has(key) || key === '__proto__' || isMethod(target, key))) {
        // protobufjs keeps the defaults of absent fields on the prototype.
        log.asked(trap, node, key, present || (key in target && node.find(key)?.inExample === true), this.listing);
      }
    }
  }
}

function isMethod(target: object, key: string): boolean {
  return typeof Reflect.get(target, key) === 'function';
}

/** The watcher of a tracked value. A WeakMap would keep each test's garbage alive until the next full collection. */
export function watcherOf(value: unknown): Watcher | undefined {
  const watcher = types.isProxy(value) ? (value as Record<symbol, unknown>)[WATCHER] : undefined;
  return watcher instanceof Watcher && watcher.proxy === value ? watcher : undefined;
}
