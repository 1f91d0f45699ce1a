import { providerWithMetadata as pactsWithMetadata } from '@pact-foundation/pact/src/dsl/verifier/proxy/messages';
import avro from 'avsc';
import protobuf from 'protobufjs';
import { providerWithMetadata, verifyAnswer } from 'readset/verifier';
import { runNode } from '../testing/run-readset';
import { tempProject } from '../testing/temp-project';
import { pactOf, pactProject } from './testing/pact-project';
import { serve } from './testing/serve';

const avsc: any = {
  type: 'record',
  name: 'Order',
  fields: [
    { name: 'orderId', type: 'string' },
    { name: 'status', type: { type: 'enum', name: 'Status', symbols: ['NEW', 'PAID'] } },
    { name: 'total', type: 'long' },
  ],
};
const proto =
  'syntax = "proto3"; enum S { NEW = 0; PAID = 1; } message Order { string order_id = 1; S status = 2; int64 total = 3; }';
const jsonSchema = {
  type: 'object',
  required: ['orderId', 'status', 'total'],
  properties: { orderId: { type: 'string' }, status: { enum: ['NEW', 'PAID'] }, total: { type: 'integer' } },
};
const Order = protobuf.parse(proto).root.lookupType('Order');
const order = { orderId: 'o-7', status: 'PAID', total: 5 };
const prefix = [0, 0, 0, 0, 9];

const outcomeOf = ({ verdict, findings }: any) => [
  verdict,
  ...findings.map(({ rule, field = '' }: any) => `${rule} ${field}`.trim()),
];

describe.each([
  ['order.avsc', avsc, (value: any) => avro.Type.forSchema(avsc).toBuffer(value), prefix],
  ['order.proto', proto, (value: any) => Order.encode(Order.fromObject(value)).finish(), [...prefix, 0]],
  ['order.json', jsonSchema, (value: any) => Buffer.from(JSON.stringify(value)), prefix],
])('a topic with %s', (file, schema, encode, frame) => {
  const project = tempProject({
    'package.json': {},
    [file]: schema,
    'readset.yaml': `producer: shop\ntopics: { orders: ${file} }`,
    'record.js': `const { Contract, regex } = require('readset');
new Contract({ consumer: 'web', producer: 'shop' }).expectsToReceive('paid')
  .on('orders', { schema: '${file}'${file.endsWith('.avsc') ? ", decoding: 'resolve'" : ''} })
  .withContent({ orderId: regex('o-\\\\d+', 'o-1'), status: 'PAID', total: 1 })
  .executeTest((event) => void [event.orderId, event.status]);`,
  });
  const replay = async (paid: () => unknown) => {
    const options = { config: project.path('readset.yaml'), contracts: project.path('contracts') };
    const { verdict, findings } = await verifyAnswer({ ...options, messageProviders: { paid }, against: project.dir });
    return outcomeOf({ verdict, findings: findings.filter(({ blocking }) => blocking) });
  };

  beforeAll(async () => {
    expect(await runNode(['record.js'], { cwd: project.dir })).toMatchObject({ code: 0, stderr: '' });
  });

  test.each([
    ['an object', (value: object) => value],
    ['bytes', encode],
    ['framed bytes', (value: object) => Buffer.concat([Buffer.from(frame), encode(value)])],
    ['bytes framed as KafkaJS does', (value: object) => Buffer.concat([Buffer.from(prefix), encode(value)])],
  ])('takes %s', async (_name, produce) => {
    expect(await replay(() => produce(order))).toEqual(['yes']);
    expect(await replay(() => produce({ ...order, orderId: '' }))).toEqual(['no', 'replay-mismatch orderId']);
    expect(await replay(() => produce({ ...order, status: 'NEW' }))).toEqual(['no', 'replay-mismatch status']);
  });

  test("refuses a message that does not fit the producer's own schema, even in an unread field", async () => {
    const invalid = [{ ...order, total: 'five' }, Buffer.from([0xff, 0xff])];
    if (file !== 'order.proto') invalid.push({ ...order, total: undefined } as any);
    for (const message of invalid) expect(await replay(() => message)).toEqual(['no', 'replay-message-invalid']);
  });
});

describe("another library's message, with no topic", () => {
  const options = pactProject(
    pactOf([{ description: 'paid', contents: { id: 1 }, metadata: { key: 'k' } }], 'messages'),
  );
  const paid = () => ({ id: 1, more: true });

  test.each<[string, any, string[]]>([
    ['with its metadata', { paid: providerWithMetadata(paid, { key: Buffer.from('k') }) }, ['yes']],
    ["wrapped by Pact's function", { paid: pactsWithMetadata(paid, { key: 'k' }) }, ['yes']],
    ['without its metadata', { paid }, ['no', 'replay-mismatch']],
    ['as a tombstone', { paid: providerWithMetadata(() => null, { key: 'k' }) }, ['no', 'replay-mismatch']],
    ['by a function that throws', { paid: () => Promise.reject('down') }, ['no', 'replay-message-failed']],
    ['by no function', { piad: paid }, ['unknown', 'replay-missing', 'replay-skipped']],
  ])('produced %s', async (_name, messageProviders, outcome) => {
    expect(outcomeOf(await verifyAnswer({ ...options, messageProviders }))).toEqual(outcome);
  });

  test.each([
    ['long', 5, ['yes']],
    ['string', '5', ['no', 'replay-mismatch id']],
  ])('is held to its types where its metadata leads to a schema with a %s', async (type, id, outcome) => {
    const schema: any = { type: 'record', name: 'Paid', fields: [{ name: 'id', type }] };
    const message = {
      description: 'paid',
      contents: { id: 1 },
      matchingRules: { body: { $: { matchers: [{ match: 'type' }] } } },
    };
    const files = { 'readset.yaml': 'producer: shop\ntopics: { paid: paid.avsc }', 'paid.avsc': schema };
    const typed = pactProject(pactOf([message], 'messages'), files);
    for (const content of [{ id }, avro.Type.forSchema(schema).toBuffer({ id })]) {
      const messageProviders = { paid: providerWithMetadata(() => content, { topic: 'paid' }) };
      expect(outcomeOf(await verifyAnswer({ ...typed, messageProviders }))).toEqual(outcome);
    }
  });

  test('fetched from a producer in another language', async () => {
    const messageUrl = await serve((_request, response) =>
      response.setHeader('pact-message-metadata', btoa('{"key":"k"}')).end('{"id":1}'),
    );
    expect(outcomeOf(await verifyAnswer({ ...options, messageUrl }))).toEqual(['yes']);
  });
});
