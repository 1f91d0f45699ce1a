import { createRequire } from 'node:module';
import { copyOf } from '../tracking/copy-of';
import { patch } from '../tracking/patch';
import { watcherOf } from '../tracking/watcher';

type Method = (this: unknown, ...parameters: unknown[]) => unknown;
type Methods = Record<'decode' | 'fromBuffer' | 'setup' | 'toObject', Method>;

interface Watched {
  /** Each form of the message, with a memory of its own. */
  buffers: Buffer[];
  onDecode(value: unknown): unknown;
}

const watched = new Set<Watched>();
const patched = new WeakSet<object>();
/** Which message each tracked value was decoded from. */
const origins = new WeakMap<object, Watched>();
let decoding = false;

function messageIn(input: unknown): Watched | undefined {
  const bytes = ArrayBuffer.isView(input) ? input : (input as { buf?: unknown } | undefined)?.buf;
  if (!ArrayBuffer.isView(bytes)) return undefined;
  const all = [...watched];
  const same = all.find(({ buffers }) => buffers.some(({ buffer }) => buffer === bytes.buffer));
  if (same) return same;
  const [equal, another] = all.filter(({ buffers }) => buffers.some((buffer) => buffer.equals(bytes as Uint8Array)));
  return another ? undefined : equal;
}

function handOver(message: Watched, value: unknown): unknown {
  const result = message.onDecode(value);
  if (watcherOf(result)) origins.set(result as object, message);
  return result;
}

/** Wraps a decoder. Nested messages go through the same methods, and are left to the outermost. */
function watching(finish: (message: Watched, result: unknown) => unknown = handOver): (original: Method) => Method {
  return (original) =>
    function (...parameters) {
      const message = decoding ? undefined : messageIn(parameters[0]);
      if (!message) return original.apply(this, parameters);
      decoding = true;
      try {
        return finish(message, original.apply(this, parameters));
      } finally {
        decoding = false;
      }
    };
}

function unwatched(value: unknown): unknown {
  const target = watcherOf(value)?.target;
  if (!target) return value;
  return Array.isArray(target) ? target.map(unwatched) : copyOf(target as Record<string, unknown>, unwatched);
}

/** `toObject` asks for every field, but only to make the object that the code then reads. */
function converting(original: Method): Method {
  return function (value, ...rest) {
    const message = origins.get(value as object);
    return message
      ? handOver(message, original.call(this, unwatched(value), ...rest))
      : original.call(this, value, ...rest);
  };
}

function patchAvsc(type: Methods): void {
  patch(type, 'fromBuffer', watching());
  patch(
    type,
    'decode',
    watching((message, result) => {
      const decoded = result as { value: unknown };
      return decoded.value === undefined ? decoded : { ...decoded, value: handOver(message, decoded.value) };
    }),
  );
}

/** protobufjs generates each type's methods when the type is first used. */
function patchProtobufjs(type: Methods): void {
  patch(
    type,
    'setup',
    (setup) =>
      function () {
        const ready = setup.call(this) as Methods;
        patch(ready, 'decode', watching());
        patch(ready, 'toObject', converting);
        return ready;
      },
  );
}

/** A handler may load its decoder on first use, which would be too late to patch it. */
function preload(library: string, testFile: string): void {
  try {
    createRequire(testFile)(library);
  } catch {
    // The consumer decodes with something else.
  }
}

/** Patches every loaded copy of avsc and protobufjs: the consumer's, and its registry client's. */
export function patchDecoders(format: string, testFile: string): void {
  preload(format === 'avro' ? 'avsc' : 'protobufjs', testFile);
  for (const path of Object.keys(require.cache)) {
    const [, avsc, protobufjs] =
      /[\\/](?:(avsc[\\/]lib[\\/]types)|(protobufjs[\\/]src[\\/]type))\.js$/.exec(path) ?? [];
    if (!avsc && !protobufjs) continue;
    const exported = require.cache[path]?.exports;
    const prototype = (avsc ? exported?.Type : exported)?.prototype as Methods | undefined;
    if (!prototype || patched.has(prototype)) continue;
    patched.add(prototype);
    (avsc ? patchAvsc : patchProtobufjs)(prototype);
  }
}

/** Until it is released, whatever avsc or protobufjs decodes from these buffers goes through `onDecode`. */
export function watchDecoders(message: Watched): () => void {
  watched.add(message);
  return () => watched.delete(message);
}
