import { limits } from '@readset/contract';
import { BrokenInput } from './broken-input';
import type { ByteReader } from './byte-reader';
import type { Batches, RawRecord } from './record-input';

const LENGTH_BYTES = 4;
const TOMBSTONE = -1;
/** With `-Z`, kcat prints this word after a tombstone's length. As a length it would be far past the limit. */
const NULL_WORD = Buffer.from('NULL').readInt32BE();

/** What `kcat -C -f '%R%s'` prints: each record after its length, in four bytes, big-endian. */
export async function* readDump(reader: ByteReader): Batches {
  let wanted = LENGTH_BYTES;

  function* wholeRecords(): Iterable<RawRecord> {
    const { pending, offset } = reader;
    let start = 0;
    for (wanted = LENGTH_BYTES; start + wanted <= pending.length; wanted = LENGTH_BYTES) {
      const length = pending.readInt32BE(start);
      const at = offset + start;
      if (length === TOMBSTONE) yield { bytes: null, at };
      else if (length !== NULL_WORD) {
        if (length < 0 || length > limits.blockBytes) throw notALength(at);
        wanted += length;
        if (start + wanted > pending.length) break;
        yield { bytes: pending.subarray(start + LENGTH_BYTES, start + wanted), at };
      }
      start += wanted;
    }
    reader.take(start);
  }

  while (await reader.fill(wanted)) yield wholeRecords();
  if (reader.pending.length > 0) {
    throw new BrokenInput('input-truncated', `it ends in the middle of the record at byte ${reader.offset}`);
  }
}

function notALength(at: number): BrokenInput {
  const problem = `byte ${at} does not start the length of a record of up to ${limits.blockBytes >> 20} MiB`;
  return new BrokenInput('input-damaged', `${problem} (kcat's format must be '%R%s', with nothing after it)`);
}
