// The canary's speed and memory, as a whole process, on records that it resolves against the consumer's own schema.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { deflateRawSync } from 'node:zlib';
import avsc from 'avsc';
import { Contract, like } from '../dist/consumer.js';

const BIN = fileURLToPath(new URL('../dist/readset.js', import.meta.url));
const REPORT_USAGE =
  "data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))";
const BATCH = 2000;

const fields = Object.entries({ id: 'string', amount: 'long', currency: 'string' }).map(([name, type]) => ({
  name,
  type,
}));
const WRITER = { type: 'record', name: 'Payment', fields };
const READER = { ...WRITER, fields: [...fields, { name: 'reason', type: 'string', default: '' }] };
const payments = Array.from({ length: BATCH }, (_, index) => ({
  id: `p-${index}`,
  amount: index * 97,
  currency: 'EUR',
}));

const encode = (schema, value) => avsc.Type.forSchema(schema).toBuffer(value);

/** Each input is a head, and then one batch of records over and over. */
function inputs() {
  const type = avsc.Type.forSchema(WRITER);
  const records = payments.map((payment) => type.toBuffer(payment));
  const sync = Buffer.alloc(16, 7);
  const metadata = { 'avro.schema': JSON.stringify(WRITER), 'avro.codec': 'deflate' };
  const framed = (record) => [Buffer.from([0, 0, 0, record.length + 5, 0, 0, 0, 0, 1]), record];
  return {
    'an Avro container': [
      Buffer.concat([Buffer.from('Obj\x01'), encode({ type: 'map', values: 'string' }, metadata), sync]),
      Buffer.concat([encode('long', BATCH), encode('bytes', deflateRawSync(Buffer.concat(records))), sync]),
    ],
    'a dump of Avro': ['', Buffer.concat(records.flatMap(framed))],
    'JSON Lines': ['', payments.map((payment) => `${JSON.stringify(payment)}\n`).join('')],
  };
}

async function measure(cwd, [head, batch], size) {
  const args = ['--import', REPORT_USAGE, BIN, 'canary', '-', '--schema', 'writer.avsc', '--json'];
  const child = spawn(process.execPath, args, { cwd });
  const fed = pipeline(Readable.from([head, ...Array(size / BATCH).fill(batch)]), child.stdin);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), fed]);
  const { verdict, records } = JSON.parse(stdout);
  if (verdict !== 'yes' || records !== size) throw new Error(`The canary did not read every record: ${stdout}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1));
  return { rate: (size / (userCPUTime + systemCPUTime)) * 1e6, mebibytes: maxRSS / 1024 };
}

export async function run() {
  const dir = mkdtempSync(join(tmpdir(), 'readset-bench-'));
  try {
    writeFileSync(join(dir, 'writer.avsc'), JSON.stringify(WRITER));
    writeFileSync(join(dir, 'reader.avsc'), JSON.stringify(READER));
    await new Contract({ consumer: 'ledger', producer: 'payments', dir: join(dir, 'contracts') })
      .expectsToReceive('a payment')
      .on('payments', { schema: join(dir, 'reader.avsc'), decoding: 'resolve' })
      .withContent(like(payments[1]))
      .executeTest(({ id, amount, currency }) => `${id}: ${amount} ${currency}`);

    const rows = [];
    for (const [name, input] of Object.entries(inputs())) {
      for (const size of [1e6, 1e7]) {
        const { rate, mebibytes } = await measure(dir, input, size);
        const job = `canary, ${name}`;
        rows.push(
          { job, size, unit: 'records a CPU second', readset: rate },
          { job, size, unit: 'MiB at peak', readset: mebibytes },
        );
      }
    }
    return rows;
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
