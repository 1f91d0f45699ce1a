const PREFIX_BYTES = 5;

export interface Frame {
  schemaId: number;
  /** In Protobuf, which message of the file it is. Empty means the first. */
  indexes: number[];
  payload: Buffer;
}

/** Splits off Confluent's prefix: a zero, the schema's id and, in Protobuf, zigzag indexes. Undefined with none. */
export function readFrame(bytes: Buffer, isProtobuf: boolean): Frame | undefined {
  if (bytes.length < PREFIX_BYTES || bytes[0] !== 0) return undefined;
  let offset = PREFIX_BYTES;
  const nextNumber = (): number => {
    let value = 0;
    for (let scale = 1; ; scale *= 0x80) {
      const byte = bytes[offset++] ?? 0;
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return Math.floor(value / 2);
    }
  };
  const count = isProtobuf ? nextNumber() : 0;
  if (!(count <= bytes.length - offset)) return undefined;
  const indexes = Array.from({ length: count }, nextNumber);
  return offset > bytes.length
    ? undefined
    : { schemaId: bytes.readInt32BE(1), indexes, payload: bytes.subarray(offset) };
}
