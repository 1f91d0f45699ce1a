import { deflateRawSync, gzipSync } from 'node:zlib';
import { limits } from '@readset/contract';
import fc from 'fast-check';
import { like } from 'readset';
import * as files from './testing/record-files';
import { consumerOf } from './testing/try-canary';

const { avroBytes, avroRecord, block, container, containerHeader, dump, framed, jsonLines, zstdFrame } = files;
const ORDER = avroRecord('Order', { id: 'string', amount: 'long' });
const order = { id: 'o-1', amount: 5 };
const bytes = avroBytes(ORDER, order);
const registry = { 1: ORDER };

let canary: Awaited<ReturnType<typeof consumerOf>>;

beforeAll(async () => {
  canary = await consumerOf({ content: like(order), reads: (event) => event.amount });
});

describe('an Avro container', () => {
  test.each(Object.keys(files.COMPRESSORS))('is read with the codec %s', async (codec) => {
    const answer = await canary(container(ORDER, [[order, order], [], Array(9000).fill(order)], codec));
    expect(answer).toMatchObject({ verdict: 'yes', records: 9002, findings: [] });
  });

  test.each(Object.entries(files.COMPRESSORS))('goes on after a corrupt %s block', async (codec, pack) => {
    const parts = [containerHeader(ORDER, codec), block(3, Buffer.from([0x07, 0xff, 0xff])), block(1, pack(bytes))];
    const answer = await canary(Buffer.concat(parts));
    expect(answer).toMatchObject({ verdict: 'no', records: 4, failed: 3 });
  });

  const huge = limits.blockBytes + 1;
  const run = { type: 1, size: 2 ** 17, bytes: Buffer.alloc(1) } as const;
  test.each([
    ['claims a huge size', 'null', () => Buffer.from([2, 0x80, 0x80, 0x80, 0x80, 0x40])],
    ['inflates', 'deflate', () => block(1, deflateRawSync(Buffer.alloc(huge), { level: 1 }))],
    ['claims a huge size in snappy', 'snappy', () => block(1, Buffer.from([0xff, 0xff, 0xff, 0xff, 7, 0, 0, 0, 0]))],
    ['inflates in zstandard', 'zstandard', () => block(1, zstdFrame(7, Array(600).fill(run)))],
    ['claims a huge window', 'zstandard', () => block(1, zstdFrame(20, [run]))],
  ])('is refused when a block %s', async (_name, codec, make) => {
    await expect(canary(Buffer.concat([containerHeader(ORDER, codec), make()]))).rejects.toMatchObject({
      code: 'over-limit',
    });
  });

  test.each([
    ['claims endless records', block(2 ** 50, bytes)],
    ['holds more than it says', block(1, Buffer.concat([bytes, bytes]))],
    ['lacks the marker', Buffer.concat([block(1, bytes).subarray(0, -1), Buffer.from([0])])],
  ])('is damaged when a block %s', async (_name, last) => {
    const answer = await canary(Buffer.concat([container(ORDER, [[order]]), last]));
    expect(answer).toMatchObject({ verdict: 'unknown', lines: ['unknown input-damaged'] });
  });
});

describe('JSON Lines', () => {
  test('may have a byte-order mark, CRLF, blank lines and no last line end', async () => {
    const line = JSON.stringify(order);
    const answer = await canary(`\ufeff${line}\r\n\r\n  \n{"id":"x"}\r\n\ufeff${line}`);
    expect(answer).toMatchObject({ records: 3, failed: 0, lines: ['break field-missing amount 1'] });
    expect(answer.findings[0].positions).toMatchObject([{ record: 2, line: 4 }]);
  });

  test('go on after a line that is not JSON, and never quote it', async () => {
    const answer = await canary(`SECRET\n${jsonLines({ id: 'x'.repeat(200_000), amount: 'SECRET' }, order)}`);
    expect(answer.lines).toEqual(['break type-changed amount 1', 'break undecodable 1']);
    expect(JSON.stringify(answer)).not.toContain('SECRET');
  });
});

describe('a dump', () => {
  test('has tombstones counted apart, with or without the word that -Z adds', async () => {
    const answer = await canary(Buffer.concat([dump(null), Buffer.from('NULL'), dump(framed(1, bytes), null)]), {
      registry,
    });
    expect(answer).toMatchObject({ verdict: 'yes', records: 1, tombstones: 2, lines: ['risk tombstone-untested 2'] });
  });

  test('goes on after garbage, an unknown id and a record with no prefix', async () => {
    const good = Array(9000).fill(framed(1, bytes));
    const answer = await canary(dump(framed(1, [0x7f]), framed(9, bytes), bytes, ...good), { registry });
    expect(answer).toMatchObject({ verdict: 'no', records: 9003, failed: 3 });
    expect(answer.findings.map(({ positions }) => positions?.[0].byte)).toEqual([0, 10, 24]);
  });

  test('takes a given schema for records with or without a prefix', async () => {
    const startsWithZero = avroBytes(ORDER, { id: '', amount: 2 ** 40 });
    const answer = await canary(dump(bytes, startsWithZero, framed(4, bytes)), { schema: ORDER });
    expect(answer).toMatchObject({ verdict: 'yes', writers: [{ records: 2 }, { schemaId: 4, records: 1 }] });
  });

  test('needs a registry or a schema', async () => {
    await expect(canary(dump(framed(1, bytes)))).rejects.toMatchObject({ code: 'usage' });
  });
});

const SAMPLES = {
  container: container(ORDER, [[order], [order]], 'deflate'),
  dump: dump(framed(1, bytes), framed(1, bytes)),
  lines: Buffer.from(jsonLines(order, order)),
};

test.each(Object.entries(SAMPLES))('a truncated %s is reported', async (_name, whole) => {
  const answer = await canary(whole.subarray(0, -3), { registry });
  expect(answer.lines).toContain('unknown input-truncated');
  expect(answer.records - answer.failed).toBe(1);
});

test.each([[''], ['\n\n'], [container(ORDER, [])], [dump(null)]])('no records is never a yes (%#)', async (input) => {
  expect(await canary(input)).toMatchObject({
    verdict: 'unknown',
    lines: expect.arrayContaining(['unknown no-records']),
  });
});

test.each([
  ['gzip', gzipSync(SAMPLES.lines)],
  ['UTF-16', Buffer.from(`\ufeff${jsonLines(order)}`, 'utf16le')],
  ['a JSON document', JSON.stringify(order, null, 2)],
  ['text with CR alone', jsonLines(order, order).replaceAll('\n', '\r')],
  ['records with no lengths', framed(1, bytes)],
  ['another codec', containerHeader(ORDER, 'xz')],
  ['another binary file', Buffer.from('PAR1\0\0')],
])('%s is refused', async (_name, input) => {
  await expect(canary(input)).rejects.toMatchObject({ code: 'bad-input' });
});

test("a changed byte gives an answer or a user's error, and never a crash", async () => {
  const changes = fc.tuple(
    fc.constantFrom(...Object.values(SAMPLES), container(ORDER, [[order]])),
    fc.nat(),
    fc.nat(255),
  );
  const property = fc.asyncProperty(changes, async ([sample, at, byte]) => {
    const input = Buffer.from(sample);
    input[at % input.length] = byte;
    const outcome = await canary(input, { registry }).then(
      ({ verdict }) => verdict,
      ({ name }) => name,
    );
    expect(['yes', 'no', 'unknown', 'ReadsetError']).toContain(outcome);
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.READSET_CASES ?? 200) });
});
