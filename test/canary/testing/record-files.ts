import { crc32, deflateRawSync } from 'node:zlib';
import { Type } from 'avsc';
import { compress } from 'snappyjs';

const SYNC = Buffer.alloc(16, 7);
const [LONG, BYTES, METADATA] = ['long', 'bytes', { type: 'map', values: 'bytes' }].map((it) =>
  Type.forSchema(it as any),
);

export const avroRecord = (name: string, fields: Record<string, any>) => ({
  type: 'record',
  name,
  fields: Object.entries(fields).map(([key, it]) => ({ name: key, ...(it.default === undefined ? { type: it } : it) })),
});

export const avroBytes = (schema: object, value: object) => Type.forSchema(schema as any).toBuffer(value);

function int32(value: number) {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value | 0);
  return bytes;
}

/** A frame of Zstandard with a window of 2^(10 + exponent) bytes. Type 0 is a raw block, and 1 a repeated byte. */
export function zstdFrame(exponent: number, blocks: { type: 0 | 1; size: number; bytes: Buffer }[]) {
  const framed = blocks.flatMap(({ type, size, bytes }, index) => {
    const header = Buffer.alloc(3);
    header.writeUIntLE((size << 3) | (type << 1) | Number(index === blocks.length - 1), 0, 3);
    return [header, bytes];
  });
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, exponent << 3]), ...framed]);
}

export const COMPRESSORS: Record<string, (bytes: Buffer) => Buffer> = {
  null: (bytes) => bytes,
  deflate: (bytes) => deflateRawSync(bytes),
  snappy: (bytes) => Buffer.concat([compress(bytes), int32(crc32(bytes))]),
  zstandard: (bytes) => zstdFrame(7, [{ type: 0, size: bytes.length, bytes }]),
};

export const block = (count: number, packed: Buffer) =>
  Buffer.concat([LONG.toBuffer(count), BYTES.toBuffer(packed), SYNC]);

export function containerHeader(schema: object, codec = 'null') {
  const metadata = { 'avro.schema': Buffer.from(JSON.stringify(schema)), 'avro.codec': Buffer.from(codec) };
  return Buffer.concat([Buffer.from('Obj\x01'), METADATA.toBuffer(metadata), SYNC]);
}

export function container(schema: object, blocks: object[][], codec = 'null') {
  const type = Type.forSchema(schema as any);
  const pack = (values: object[]) => COMPRESSORS[codec](Buffer.concat(values.map((value) => type.toBuffer(value))));
  return Buffer.concat([containerHeader(schema, codec), ...blocks.map((values) => block(values.length, pack(values)))]);
}

export const framed = (id: number, ...parts: (Buffer | number[] | string)[]) =>
  Buffer.concat([Buffer.from([0]), int32(id), ...parts.map((part) => Buffer.from(part as Buffer))]);

/** As `kcat -C -f '%R%s'` prints them. Null is a tombstone. */
export const dump = (...records: (Buffer | null)[]) =>
  Buffer.concat(records.flatMap((bytes) => (bytes ? [int32(bytes.length), bytes] : [int32(-1)])));

export const jsonLines = (...records: unknown[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
