import { limits, ReadsetError } from '@readset/contract';
import { type Codec, formatOf, parseSchema } from '@readset/schema';
import { BrokenInput } from './broken-input';
import type { ByteReader } from './byte-reader';
import { DECOMPRESSORS, type Decompressor } from './decompressors';
import type { Batches, RawRecord, RecordInput } from './record-input';
import { tooLarge } from './too-large';

const MAGIC_BYTES = 4;
const SYNC_BYTES = 16;
const LONGEST_VARINT = 10;
/** A record with no fields takes no bytes, so a block may hold some more records than it has bytes. */
const MOST_EMPTY_RECORDS = 65_536;

/** Avro specification, "Object Container Files". avsc's own reader trusts the sizes, and stops at a bad record. */
export async function readContainer(reader: ByteReader): Promise<RecordInput> {
  reader.take(MAGIC_BYTES);
  const metadata = await readMetadata(reader);
  const sync = await readBytes(reader, SYNC_BYTES);
  const text = metadata.get('avro.schema');
  if (text === undefined) throw new BrokenInput('input-damaged', 'its header has no schema');
  const compression = metadata.get('avro.codec') || 'null';
  const decompress = DECOMPRESSORS.get(compression);
  if (!decompress) {
    const next = `Convert it to one of ${[...DECOMPRESSORS.keys()].join(', ')}, with avro-tools recodec.`;
    throw new ReadsetError('bad-input', `${reader.name}: the codec "${compression.slice(0, 40)}" is not read. ${next}`);
  }
  const writer = parseSchema({ format: 'avro', main: reader.name, files: { [reader.name]: text } });
  return { kind: 'container', writer, batches: readBlocks(reader, sync, decompress, formatOf('avro').codec(writer)) };
}

async function readMetadata(reader: ByteReader): Promise<Map<string, string>> {
  const metadata = new Map<string, string>();
  const readText = async (): Promise<string> => (await readBytes(reader, await readLong(reader))).toString();
  for (let count = await readLong(reader); count !== 0; count = await readLong(reader)) {
    // A negative count is followed by the entries' size in bytes.
    if (count < 0) await readLong(reader);
    for (let left = Math.abs(count); left > 0; left--) {
      const [key, value] = [await readText(), await readText()];
      if (reader.offset > limits.blockBytes) throw tooLarge(reader.name, 'its header');
      if (key.startsWith('avro.')) metadata.set(key, value);
    }
  }
  return metadata;
}

async function* readBlocks(reader: ByteReader, sync: Buffer, decompress: Decompressor, codec: Codec): Batches {
  while (await reader.fill(1)) {
    const at = reader.offset;
    const count = await readLong(reader);
    const packed = await readBytes(reader, await readLong(reader));
    if (!sync.equals(await readBytes(reader, SYNC_BYTES))) {
      throw new BrokenInput('input-damaged', `the block at byte ${at} does not end with the file's marker`);
    }
    const block = decompress(packed);
    if (block === 'too-large') throw tooLarge(reader.name, `the block at byte ${at}, once inflated,`);
    if (count < 0 || count > (block?.length ?? limits.blockBytes) + MOST_EMPTY_RECORDS) throw miscounted(at);
    yield block ? recordsIn(block, count, at, codec) : [{ bytes: packed, at, lost: count }];
  }
}

function* recordsIn(block: Buffer, count: number, at: number, codec: Codec): Iterable<RawRecord> {
  let start = 0;
  for (let left = count; left > 0; left--) {
    const end = codec.endOf?.(block, start);
    if (end === undefined) return yield { bytes: block, at, lost: left };
    yield { bytes: block.subarray(start, end), at };
    start = end;
  }
  if (start < block.length) throw miscounted(at);
}

async function readLong(reader: ByteReader): Promise<number> {
  await reader.fill(LONGEST_VARINT);
  const last = reader.pending.subarray(0, LONGEST_VARINT).findIndex((byte) => byte < 0x80);
  if (last < 0) throw reader.pending.length < LONGEST_VARINT ? truncated(reader) : notASize(reader);
  const zigzag = reader.take(last + 1).reduceRight((value, byte) => value * 0x80 + (byte & 0x7f), 0);
  return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
}

async function readBytes(reader: ByteReader, length: number): Promise<Buffer> {
  if (length < 0) throw notASize(reader);
  if (length > limits.blockBytes) throw tooLarge(reader.name, `the size that it claims at byte ${reader.offset}`);
  if (!(await reader.fill(length))) throw truncated(reader);
  return reader.take(length);
}

function truncated({ offset, pending }: ByteReader): BrokenInput {
  return new BrokenInput('input-truncated', `it ends in the middle of a block, at byte ${offset + pending.length}`);
}

function notASize({ offset }: ByteReader): BrokenInput {
  return new BrokenInput('input-damaged', `there is no valid size at byte ${offset}`);
}

function miscounted(at: number): BrokenInput {
  return new BrokenInput('input-damaged', `the block at byte ${at} does not hold as many records as it says`);
}
