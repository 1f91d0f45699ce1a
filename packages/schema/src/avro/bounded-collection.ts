import { type ForSchemaOptions, type Schema, type Type, types } from 'avsc';

/** Nulls and empty records take no bytes, so a block may hold some more elements than there are bytes left. */
const MOST_EMPTY_ELEMENTS = 65_536;

/** The parts of avsc's cursor and types that its declarations leave out. */
interface Tap {
  buf: Buffer;
  pos: number;
  readLong(): number;
  readString(): string;
}

interface Readable {
  _read(tap: Tap): unknown;
}

/** Specification, "Binary Encoding": a count, negative when a size follows, then that many elements, until a zero. */
function readBlocks<T>(tap: Tap, readElement: () => T): T[] {
  const elements: T[] = [];
  for (let count = tap.readLong(); count !== 0; count = tap.readLong()) {
    if (count < 0) tap.readLong();
    const total = elements.length + Math.abs(count);
    if (tap.pos > tap.buf.length || !(total <= tap.buf.length + MOST_EMPTY_ELEMENTS))
      throw new Error('truncated buffer');
    while (elements.length < total) elements.push(readElement());
  }
  return elements;
}

class BoundedArray extends types.ArrayType {
  _read(tap: Tap): unknown {
    return readBlocks(tap, () => (this.itemsType as unknown as Readable)._read(tap));
  }

  _skip(tap: Tap): void {
    this._read(tap);
  }
}

class BoundedMap extends types.MapType {
  _read(tap: Tap): unknown {
    return Object.fromEntries(readBlocks(tap, () => [tap.readString(), (this.valuesType as Readable)._read(tap)]));
  }

  _skip(tap: Tap): void {
    this._read(tap);
  }
}

/** A type hook. Bytes of another layout can spell a count of billions, which avsc would try to read. */
export function boundedCollection(json: Schema, options: ForSchemaOptions): Type | undefined {
  const { type } = json as { type?: unknown };
  if (type === 'array') return new BoundedArray(json, options);
  return type === 'map' ? new BoundedMap(json, options) : undefined;
}
