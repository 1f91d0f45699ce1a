import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RegistryClient } from '@readset/client';
import { openStory, type Story } from '../testing/open-story';
import { isolatedEnv, READSET_BIN } from '../testing/run-readset';
import { avroBytes, container, dump, framed } from './testing/record-files';

let stage: Story['stage'];
let ask: Story['ask'];
let topicDump: string;
let archive: Buffer;

const payment = { id: 'p-secret', amount_cents: 1250, currency: 'EUR', refund_reason: '', merchant_id: 'm-secret' };

beforeAll(async () => {
  ({ stage, ask } = await openStory('payments'));
  await stage.publish('fraud@1', 'fraud@2', 'receipts@2');
  const registry = new RegistryClient({ url: stage.broker.url });
  const records: Buffer[] = [];
  for (const [version, count] of [
    [1, 30],
    [2, 20],
    [4, 10],
  ]) {
    const schema = readFileSync(
      join(stage.copy.folderOf(`payments@${version}`), 'schemas/payment-captured.avsc'),
      'utf8',
    );
    const { id } = await registry.register(`payments-${version}`, { schema });
    records.push(...Array(count).fill(framed(id, avroBytes(JSON.parse(schema), payment))));
    archive = container(JSON.parse(schema), [[payment]], 'snappy');
  }
  topicDump = join(stage.copy.dir, 'payments.dump');
  writeFileSync(topicDump, dump(...records));
});

afterAll(() => stage.close());

test('a consumer built on a field with no default fails on the retained records', async () => {
  const answer = await ask(`canary ${topicDump}`, 'fraud@2');
  expect(answer).toMatchObject({
    verdict: 'no',
    records: 60,
    failed: 50,
    writers: [{ failed: 30 }, { failed: 20 }, { records: 10, failed: 0 }],
    blocking: [
      { field: 'merchant_id', count: 30 },
      { field: 'merchant_id', count: 20 },
    ],
  });
  const { output } = await stage.readset(`canary ${topicDump}`, 'fraud@2');
  expect(output).toContain('record 31');
  expect(output + JSON.stringify(answer)).not.toContain('secret');
});

test("the version before it reads them all, by the broker's copy of its contract", async () => {
  expect(await ask(`canary ${topicDump} --consumer fraud@1`)).toMatchObject({ verdict: 'yes', records: 60 });
});

test('a consumer that marks a field optional is told how often it is absent or empty', async () => {
  const answer = await ask(`canary ${topicDump} --registry ${stage.broker.url}`, 'receipts@2');
  expect(answer).toMatchObject({ verdict: 'yes', writers: [{ absent: 30 }, { defaulted: 20 }, { defaulted: 10 }] });
});

test.each([
  ['a container', 0, () => archive],
  ['nothing', 3, () => ''],
])('%s on standard input exits with %d', (_name, code, input) => {
  const options = { cwd: stage.copy.folderOf('fraud@2'), env: isolatedEnv(), input: input() };
  expect(spawnSync(process.execPath, [READSET_BIN, 'canary', '-'], options).status).toBe(code);
});

test.each([
  ['no-such.dump', 'bad-input'],
  ['- --topic payments.capture', 'unknown-name'],
  ['- --consumer fraud@9', 'unknown-name'],
  ['- --consumer fraud@1 --contracts contracts', 'usage'],
])('canary %s gives no answer', async (args, code) => {
  expect(await ask(`canary ${args}`, 'fraud@2')).toMatchObject({ verdict: 'error', error: { code } });
});
