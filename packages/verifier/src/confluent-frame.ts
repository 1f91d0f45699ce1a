const PREFIX_BYTES = 5;
/** A count of indexes up to this can't be a field's tag, since no field has the number 0. */
const SURELY_A_COUNT = 3;

export interface Frame {
  schemaId: number;
  /** In Protobuf, which message of the file it is. Empty means the first. KafkaJS's registry client writes none. */
  indexes?: number[];
  payload: Buffer;
}

/**
 * Splits off Confluent's prefix: a zero, the schema's id and, in Protobuf, zigzag indexes, of which the schema's
 * messages have up to `mostIndexes`. Undefined with no prefix.
 */
export function readFrame(bytes: Buffer, mostIndexes?: number): Frame | undefined {
  if (bytes.length < PREFIX_BYTES || bytes[0] !== 0) return undefined;
  const plain = { schemaId: bytes.readInt32BE(1), payload: bytes.subarray(PREFIX_BYTES) };
  if (mostIndexes === undefined) return plain;

  let offset = PREFIX_BYTES;
  const nextNumber = (): number => {
    let value = 0;
    for (let scale = 1; ; scale *= 0x80) {
      const byte = bytes[offset++] ?? 0;
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return Math.floor(value / 2);
    }
  };
  const count = nextNumber();
  if (!(count <= Math.max(mostIndexes, SURELY_A_COUNT))) return plain;
  const indexes = Array.from({ length: count }, nextNumber);
  return offset > bytes.length ? plain : { schemaId: plain.schemaId, indexes, payload: bytes.subarray(offset) };
}
