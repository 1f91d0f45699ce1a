import { existsSync, readFileSync } from 'node:fs';
import { load as parse } from 'js-yaml';
import { passing, runners } from '../consumer/testing/runners';
import { runReadset } from '../testing/run-readset';
import { type SpawnedBroker, spawnBroker } from '../testing/spawn-broker';
import type { TempProject } from '../testing/temp-project';
import { blocksIn, commandsIn } from './testing/manual';
import { shopApp } from './testing/shop-app';

const [{ code: readmeTest }] = blocksIn('ts', ['README.md']);
const billing = shopApp('billing', { 'src/invoice.test.ts': readmeTest });
const yamlBlocks = blocksIn('yaml');
const isPipeline = ({ code }: { code: string }) => commandsIn(code).length > 0;
let broker: SpawnedBroker;

function inCi(command: string, { dir }: TempProject, commit: string) {
  return broker.readset(command, { cwd: dir, env: { GITHUB_SHA: commit, GITHUB_REF: 'refs/heads/main' } });
}

beforeAll(async () => {
  [broker] = await Promise.all([spawnBroker(), passing(runners.jest(billing.dir))]);
  await inCi('publish', billing, '1.4.0');
  await inCi('record-deployment billing --to production', billing, '1.4.0');
});

test("the README's refusal is what verify prints of the README's test", async () => {
  const checkout = shopApp('checkout');
  const schema = 'schemas/order-placed.avsc';
  checkout.write({ [schema]: readFileSync(checkout.path(schema), 'utf8').replace(/.*"discount".*\n/, '') });
  const [typed, ...shown] = blocksIn('text', ['README.md'])[0].code.trim().split('\n');
  const { code, stdout } = await inCi(typed.replace('$ readset ', ''), checkout, '2');
  expect(code).toBe(1);
  expect(stdout.split('\n').slice(0, shown.length)).toEqual(shown);
});

test.each(yamlBlocks.filter(isPipeline))('pipeline %# on $page takes checkout to production', async ({ code }) => {
  expect(parse(code)).toBeInstanceOf(Object);
  const checkout = shopApp('checkout');
  for (const command of commandsIn(code)) expect(await inCi(command, checkout, '3')).toMatchObject({ code: 0 });
  expect(existsSync(checkout.path('readset.xml'))).toBe(code.includes('readset.xml'));
});

test.each(yamlBlocks.filter((block) => !isPipeline(block)))('readset.yaml %# on $page loads', async ({ code }) => {
  const checkout = shopApp('checkout', {
    'readset.yaml':
      'producer' in parse(code)
        ? code
        : `producer: checkout\ntopics: { orders.order-placed: schemas/order-placed.avsc }\n${code}`,
    'proto/payments.proto':
      'syntax = "proto3"; message Captured { string id = 1; } message Refunded { string id = 1; }',
  });
  const run = await runReadset(['verify', '--contracts', billing.path('contracts')], { cwd: checkout.dir });
  expect(run).toMatchObject({ code: 0 });
});
