import { RegistryClient } from '@readset/client';
import { parseSchema } from '@readset/schema';
import { sqlite } from '../../broker/src/testing/describe-engines';
import { runReadset } from '../testing/run-readset';
import { spawnBroker } from '../testing/spawn-broker';
import { tempProject } from '../testing/temp-project';
import { registryAt } from './testing/registry-at';
import { MONEY_PROTO, ORDER_PROTO, record } from './testing/schemas';

const config = (topics: string) => ({ 'readset.yaml': `producer: checkout\ntopics:\n  ${topics}` });
const total = { name: 'total', type: 'Money' };
const money = { type: 'object', properties: { units: { type: 'integer' } } };

test.each<[string, string, Record<string, string | object>, string[]]>([
  [
    'Avro with an import, saved with a BOM and comments',
    '{ schema: order.avsc }',
    {
      'order.avsc': `\uFEFF// Orders\r\n${JSON.stringify(record('Order', total))}`,
      'money.avsc': record('Money', 'units'),
    },
    ['shop.Money', 'orders-value'],
  ],
  [
    'Avro picked from a file of several types',
    '{ schema: all.avsc, type: Order }',
    { 'all.avsc': [record('Money', 'units'), record('Order', total)] },
    ['orders-value'],
  ],
  [
    'several Avro event types',
    '{ schema: [placed.avsc, paid.avsc] }',
    { 'placed.avsc': record('Placed', total), 'paid.avsc': record('Paid', total), 'money.avsc': record('Money') },
    ['shop.Money', 'orders-shop.Placed', 'orders-shop.Paid'],
  ],
  [
    'Protobuf, with several event types in one file',
    '{ schema: proto/order.proto, type: [Order, Refund] }',
    { 'proto/order.proto': `${ORDER_PROTO} message Refund {}`, 'proto/common/money.proto': MONEY_PROTO },
    ['common/money.proto', 'orders-value'],
  ],
  [
    'JSON Schema in YAML, with references across folders',
    '{ schema: events/order.yaml }',
    {
      'events/order.yaml': 'type: object\nproperties:\n  total: { $ref: "../common/types.json#/$defs/total" }',
      'common/types.json': { $defs: { total: { $ref: 'money.json' } } },
      'common/money.json': money,
    },
    ['checkout/common/money.json', 'checkout/common/types.json', 'orders-value'],
  ],
  [
    'one definition of a JSON Schema file',
    '{ schema: all.json, type: Order }',
    { 'all.json': { definitions: { Order: { type: 'object', properties: { total: money } } } } },
    ['checkout/all.json', 'orders-value'],
  ],
])('registers %s, once', async (_title, topic, files, subjects) => {
  const { url } = await sqlite.broker();
  const run = (command: string) => runReadset(`${command} --broker ${url} --json`, { cwd: dir });
  const { dir } = tempProject({ ...config(`orders: ${topic}`), ...files });
  const { registered } = (await run('register')).json;
  expect(registered).toMatchObject(subjects.map((subject) => ({ subject, version: 1, created: true })));
  expect((await run('register')).json.registered).toEqual(
    registered.map((each: object) => ({ ...each, created: false })),
  );

  const { root } = parseSchema(await new RegistryClient({ url }).schemaById(registered.at(-1).id));
  expect(root).toMatchObject({
    fields: expect.arrayContaining([
      expect.objectContaining({ name: 'total', type: expect.objectContaining({ kind: 'record' }) }),
    ]),
  });
  expect((await run('verify --allow-empty')).json.verdict).toBe('yes');
});

test('the built broker registers Protobuf, and serves its descriptor', async () => {
  const { register, result } = registryAt((await spawnBroker()).url);
  expect(await register('money', { schemaType: 'PROTOBUF', schema: MONEY_PROTO })).toBe(1);
  expect(await register('money', await result('GET /schemas/ids/1?format=serialized'))).toBe(1);
});

test('a refusal is exit 1, and the other topics are registered', async () => {
  const { url } = await sqlite.broker();
  await registryAt(url).register('orders-value', { schema: JSON.stringify(record('Order')) });
  const { dir } = tempProject({
    ...config('orders: { schema: order.avsc }\n  refunds: { schema: order.avsc }'),
    'order.avsc': record('Order', 'id'),
  });
  const { code, json } = await runReadset(`register --registry ${url} --json`, { cwd: dir });
  expect([code, json]).toMatchObject([
    1,
    { findings: [{ rule: 'registration-refused', channel: 'orders' }], registered: [{ subject: 'refunds-value' }] },
  ]);
});

test("what can't be asked is exit 2, and the broker's token goes to no other registry", async () => {
  const { url } = await sqlite.broker({ writeToken: 's3cret' });
  const { dir } = tempProject({ ...config('orders: { schema: order.avsc }'), 'order.avsc': record('Order') });
  const codeOf = async (flags: string, env = {}) =>
    (await runReadset(`register ${flags}`.trim(), { cwd: dir, env })).code;
  expect(await codeOf('')).toBe(2);
  expect(await codeOf(`--registry ${url}`, { READSET_BROKER_TOKEN: 's3cret' })).toBe(2);
  expect(await codeOf(`--registry ${url}/wrong`, { READSET_REGISTRY_TOKEN: 's3cret' })).toBe(2);
  expect(await codeOf(`--registry ${url}`, { READSET_REGISTRY_TOKEN: 's3cret' })).toBe(0);
  expect(await codeOf(`--broker ${url}`, { READSET_BROKER_TOKEN: 's3cret' })).toBe(0);
});

test('an id that the registry lacks is an unknown name', async () => {
  const { url } = await sqlite.broker();
  await expect(new RegistryClient({ url }).schemaById(7)).rejects.toMatchObject({ code: 'unknown-name' });
});
