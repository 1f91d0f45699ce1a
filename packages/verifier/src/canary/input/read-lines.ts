import { limits } from '@readset/contract';
import { BrokenInput } from './broken-input';
import type { ByteReader } from './byte-reader';
import type { Batches, RawRecord } from './record-input';
import { tooLarge } from './too-large';

const LINE_FEED = 0x0a;
const SPACE = 0x20;
const BYTE_ORDER_MARK = Buffer.from('\ufeff');
const CLOSING_BRACE = /\}\s*$/;

/** JSON Lines. A carriage return may stay, since JSON takes it for a space. */
export async function* readLines(reader: ByteReader): Batches {
  let line = 0;

  function* recordsIn(text: Buffer): Iterable<RawRecord> {
    for (let start = 0; start < text.length; ) {
      const feed = text.indexOf(LINE_FEED, start);
      const end = feed < 0 ? text.length : feed;
      // Files that were joined with `cat` have a mark at each seam.
      const isMarked = text[start] === BYTE_ORDER_MARK[0] && BYTE_ORDER_MARK.equals(text.subarray(start, start + 3));
      const bytes = text.subarray(isMarked ? start + BYTE_ORDER_MARK.length : start, end);
      line += 1;
      start = end + 1;
      if (bytes.some((byte) => byte > SPACE)) yield { bytes, at: line };
    }
  }

  function endsLine(chunk: Buffer, total: number): boolean {
    if (total - chunk.length > limits.blockBytes) throw tooLarge(reader.name, `line ${line + 1}`);
    return chunk.includes(LINE_FEED);
  }

  while (await reader.fillUntil(endsLine)) yield recordsIn(reader.take(reader.pending.lastIndexOf(LINE_FEED) + 1));
  const last = reader.take(reader.pending.length);
  yield recordsIn(last);
  if (last.includes('{') && !CLOSING_BRACE.test(last.toString())) {
    throw new BrokenInput('input-truncated', `it ends in the middle of line ${line}`);
  }
}
