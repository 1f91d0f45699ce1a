import { ReadsetError } from '@readset/contract';
import type { ByteReader } from './byte-reader';
import { readContainer } from './read-container';
import { readDump } from './read-dump';
import { readLines } from './read-lines';
import type { RecordInput } from './record-input';

const HEAD_BYTES = 4096;
/** Text has no zero in its first bytes. One further on is a bad line. */
const TEXT_BYTES = 64;
const DUMP_COMMAND = "kcat -C -e -f '%R%s'";

/** By the first bytes, in hexadecimal. */
const MISTAKES: [RegExp, string][] = [
  [/^(1f8b|28b52ffd|504b0304)/, 'it is compressed. Unpack it into a pipe, and give - as the file'],
  [/^(fffe|feff)/, 'it is UTF-16 text. Save it as UTF-8'],
  [/^00000000(?!00|ff)../, `its records have no lengths before them. Dump them with ${DUMP_COMMAND}`],
  [/^(efbbbf)?(5b|7b(0d)?0a)/, 'it is a JSON document, not JSON Lines. Put one record on each line, as jq -c does'],
  [/^(efbbbf)?7b(..)*?7d0d7b/, 'its lines end with a carriage return alone. Save it with LF or CRLF'],
];

/** A dump starts with the length of a record, which is small, or with the -1 of a tombstone. */
const DUMP_START = /^(0[0-4]|ffffffff)/;
const CONTAINER_START = /^4f626a01/;

/** Tells the kind of an input from its first bytes. */
export async function openInput(reader: ByteReader): Promise<RecordInput> {
  await reader.fill(HEAD_BYTES);
  const head = reader.pending.subarray(0, HEAD_BYTES);
  const hex = head.toString('hex');
  const mistake = MISTAKES.find(([start]) => start.test(hex));
  if (mistake) throw new ReadsetError('bad-input', `${reader.name}: ${mistake[1]}.`);
  if (CONTAINER_START.test(hex)) return readContainer(reader);
  if (DUMP_START.test(hex)) return { kind: 'dump', batches: readDump(reader) };
  if (!head.subarray(0, TEXT_BYTES).includes(0)) return { kind: 'json-lines', batches: readLines(reader) };
  const kinds = `an Avro container, JSON Lines, or what ${DUMP_COMMAND} prints`;
  throw new ReadsetError('bad-input', `${reader.name}: it is not ${kinds}.`);
}
