import { crc32, inflateRawSync } from 'node:zlib';
import { limits } from '@readset/contract';

/** Undefined for a corrupt block. */
export type Decompressor = (packed: Buffer) => Buffer | 'too-large' | undefined;

const CHECKSUM_BYTES = 4;
/** The zstd tool refuses a larger window too. */
const LARGEST_WINDOW = 2 ** 27;
/** fzstd moves its whole window for each piece, so a piece counts as at least this share of one. */
const WINDOW_SHARE = 1 / 64;

class TooLarge extends Error {}

/** Snappy's block is followed by the CRC-32 of what it holds. */
function snappy(packed: Buffer): Buffer | undefined {
  const { uncompress } = require('snappyjs') as { uncompress: (packed: Buffer) => Buffer };
  const sizeBytes = packed.subarray(0, packed.findIndex((byte) => byte < 0x80) + 1);
  if (sizeBytes.reduceRight((size, byte) => size * 0x80 + (byte & 0x7f), 0) > limits.blockBytes) throw new TooLarge();
  const block = uncompress(packed.subarray(0, -CHECKSUM_BYTES));
  return crc32(block) === packed.readUInt32BE(packed.length - CHECKSUM_BYTES) ? block : undefined;
}

function zstandard(packed: Buffer): Buffer {
  const { Decompress } = require('fzstd') as typeof import('fzstd');
  const pieces: Uint8Array[] = [];
  let spent = 0;
  const stream = new Decompress((piece) => {
    // Only the stream's private state shows the window that a frame claims. Its pages are still untouched here.
    const window = (stream as unknown as { s?: { w?: Uint8Array } }).s?.w?.length ?? 0;
    spent += Math.max(piece.length, window * WINDOW_SHARE);
    if (window > LARGEST_WINDOW || spent > limits.blockBytes) throw new TooLarge();
    pieces.push(piece);
  });
  stream.push(packed, true);
  return Buffer.concat(pieces);
}

function guarded(decompress: (packed: Buffer) => Buffer | undefined): Decompressor {
  return (packed) => {
    try {
      return decompress(packed);
    } catch (error) {
      const isTooLarge = error instanceof TooLarge || (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
      return isTooLarge ? 'too-large' : undefined;
    }
  };
}

/** By a container's `avro.codec`. */
export const DECOMPRESSORS = new Map<string, Decompressor>([
  ['null', (packed) => packed],
  ['deflate', guarded((packed) => inflateRawSync(packed, { maxOutputLength: limits.blockBytes }))],
  ['snappy', guarded(snappy)],
  ['zstandard', guarded(zstandard)],
]);
