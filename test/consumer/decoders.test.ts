import { cpSync } from 'node:fs';
import { dirname } from 'node:path';
import { SchemaRegistry } from '@kafkajs/confluent-schema-registry';
import avro from 'avsc';
import protobuf from 'protobufjs';
import { like, optional } from 'readset';
import { tempProject } from '../testing/temp-project';
import { freshContract } from './testing/in-process';
import { fieldOf, recorded, standings } from './testing/recorded';
import { passing, runners } from './testing/runners';

const AVRO = {
  type: 'record',
  name: 'Order',
  namespace: 'shop',
  fields: [
    { name: 'orderId', type: 'string' },
    { name: 'total', type: 'int' },
    { name: 'coupon', type: ['null', 'string'], default: null },
    { name: 'currency', type: 'string', default: 'VND' },
  ],
};
const PROTO =
  'syntax = "proto3"; package shop; message Order { string order_id = 1; int32 total = 2; string coupon = 3; string currency = 4; } message Other { int32 total = 1; }';
const JSON_SCHEMA = {
  type: 'object',
  properties: { orderId: { type: 'string' }, total: { type: 'integer' }, coupon: { type: 'string' } },
};
const FIELDS = ['orderId', 'total', 'coupon', 'currency'];
const ORDER = like({ orderId: 'o-1', total: 2, coupon: 'a' });

function receiving(schema: string | undefined, content: unknown = ORDER, options = {}) {
  const { contract, project, only } = freshContract({}, { 'o.avsc': AVRO, 'o.proto': PROTO, 'o.json': JSON_SCHEMA });
  const defaults = { 'o.avsc': { decoding: 'resolve' }, 'o.proto': { type: 'Order' } }[schema ?? ''];
  const message = contract
    .expectsToReceive<any>('an order')
    .on('orders', { schema: schema && project.path(schema), ...defaults, ...options } as object);
  return { message: message.withContent(content), only };
}

const avroType = (options = {}) => avro.Type.forSchema(AVRO as avro.Schema, options);
const protoType = (options = {}) => protobuf.parse(PROTO, options).root.lookupType('Order');
const viaRegistry = ({ framed, registryUrl }: any) => new SchemaRegistry({ host: registryUrl }).decode(framed);

test.each<[string, string | undefined, (context: any) => any]>([
  ['avsc', 'o.avsc', ({ bytes }) => avroType().fromBuffer(bytes)],
  ['avsc with wrapped unions', 'o.avsc', ({ bytes }) => avroType({ wrapUnions: true }).fromBuffer(bytes)],
  ['avsc at an offset', 'o.avsc', ({ framed }) => avroType().decode(framed, 5).value],
  ['avsc on a copy of the bytes', 'o.avsc', ({ bytes }) => avroType().fromBuffer(Buffer.from(bytes))],
  ['a registry client, for Avro', 'o.avsc', viaRegistry],
  ['protobufjs', 'o.proto', ({ bytes }) => protoType().decode(bytes)],
  [
    'protobufjs and toObject',
    'o.proto',
    ({ bytes }) => ((type) => type.toObject(type.decode(bytes), { defaults: true }))(protoType()),
  ],
  ['a registry client, for Protobuf', 'o.proto', viaRegistry],
  ['JSON.parse', undefined, ({ bytes }) => JSON.parse(bytes.toString())],
  [
    'a registry client, for JSON Schema',
    'o.json',
    async ({ framed, registryUrl }) => {
      expect(await (await fetch(`${registryUrl}/schemas/ids/${framed.readInt32BE(1)}`)).json()).toMatchObject({
        schemaType: 'JSON',
      });
      return JSON.parse(framed.subarray(5));
    },
  ],
  ['track', 'o.avsc', ({ bytes, track }) => track({ orderId: 'o-1', total: bytes[4] / 2, coupon: 'a' })],
])('decoding with %s is tracked', async (_name, schema, decode) => {
  const { message, only } = receiving(schema);
  await message.executeTest(async (_order, context) => {
    const order = await decode(context);
    expect([order.total, Boolean(order.coupon)]).toEqual([2, true]);
  });
  expect(standings(only(), FIELDS)).toEqual({ read: 'total coupon', maybe: '' });
});

test.each<[string, (context: any) => unknown]>([
  ['a decoder that is not watched', ({ bytes }) => bytes[4]],
  ["dropping track's result", ({ track }) => void track({ total: 2 })],
])('%s leaves every field maybe read', async (_name, decode) => {
  const { message, only } = receiving('o.avsc');
  await message.executeTest((_order, context) => decode(context));
  expect(standings(only(), FIELDS)).toEqual({ read: '', maybe: FIELDS.join(' ') });
});

test.each([
  ['o.avsc', 'resolve', 'VND'],
  ['o.avsc', 'writer', undefined],
  ['o.proto', undefined, ''],
])("with %s and decoding %s, the handler gets its decoder's defaults", async (schema, decoding, currency) => {
  const { message, only } = receiving(schema, ORDER, { decoding });
  expect(await message.executeTest((order) => order.currency)).toBe(currency);
  expect(fieldOf(only(), 'currency')?.optional).toBeUndefined();
  expect(only().recording?.reader).toMatchObject({ decoding: decoding ?? 'resolve' });
});

test("an optional field is really absent for a consumer that decodes with the writer's schema", async () => {
  const seen: unknown[] = [];
  const { message } = receiving(
    'o.avsc',
    { orderId: 'o-1', total: 2, currency: optional('EUR') },
    { decoding: 'writer' },
  );
  await message.executeTest(async (_order, context) => seen.push((await viaRegistry(context)).currency));
  expect(seen).toEqual(['EUR', undefined]);
});

test('a Protobuf field is one field in either spelling', async () => {
  const { message, only } = receiving('o.proto', like({ order_id: 'o-1', total: 2 }));
  await message.executeTest((_order, { bytes }) => (protoType({ keepCase: true }).decode(bytes) as any).order_id);
  expect(standings(only(), FIELDS)).toEqual({ read: 'orderId', maybe: '' });
});

test("framing names a file's second message", async () => {
  const { message } = receiving('o.proto', { total: 1 }, { type: 'Other' });
  expect(await message.executeTest((_order, { framed }) => framed.subarray(5).toString('hex'))).toBe('02020801');
});

test("only a reader schema's own names are mentioned", async () => {
  const { message, only } = receiving('o.avsc');
  await message.executeTest((order) => (order.total > 9 ? [order.coupon, order.elsewhere] : 0));
  expect(standings(only(), ['coupon', 'elsewhere']).maybe).toBe('coupon');
});

test.each<[string, unknown, object, RegExp]>([
  ['an example that does not fit', { orderId: 1 }, {}, /orderId/],
  ['Avro with no decoding', ORDER, { decoding: undefined }, /'resolve'.*'writer'.*'fixed'/s],
  ['a schema that is not there', ORDER, { schema: 'nowhere.avsc' }, /nowhere\.avsc/],
  ['a misspelt option', ORDER, { shema: 'o.avsc' }, /shema.*schema/],
])('%s is refused', async (_name, content, options, message) => {
  await expect(async () => receiving('o.avsc', content, options).message.executeTest(() => {})).rejects.toThrow(
    message,
  );
});

test.each<[string, Record<string, string>]>([
  [
    'order.avsc',
    {
      'order.avsc':
        '/* an order */ { "type": "record", "name": "Order", "fields": [{ "name": "price", "type": "Money" }] }',
      'money.avsc': '{ "type": "record", "name": "Money", "fields": [{ "name": "units", "type": "int" }] }',
    },
  ],
  [
    'order.proto',
    {
      'order.proto': 'syntax = "proto3";\npackage shop;\nimport "money.proto";\nmessage Order { Money price = 1; }',
      'money.proto': 'syntax = "proto3";\npackage shop;\nmessage Money { int32 units = 1; }',
    },
  ],
])('a registry client decodes %s, which draws on another file', async (schema, files) => {
  const { contract, project, only } = freshContract({}, files);
  const units = await contract
    .expectsToReceive('a price')
    .on('prices', { schema: project.path(schema), include: project.dir, decoding: 'writer' })
    .withContent({ price: { units: 3 } })
    .executeTest(async (_order, context) => (await viaRegistry(context)).price.units);
  expect(units).toBe(3);
  expect(fieldOf(only(), 'price.units')?.read).toBeDefined();
});

test("asking which member of a oneof is set reads that oneof's members alone", async () => {
  const text = 'syntax = "proto3"; message M { oneof pay { string card = 1; string iban = 2; } string note = 3; }';
  const { contract, project, only } = freshContract({}, { 'm.proto': text });
  await contract
    .expectsToReceive('a payment')
    .on('payments', { schema: project.path('m.proto') })
    .withContent(like({ card: '1', note: 'a' }))
    .executeTest((_payment, { bytes }) => {
      expect((protobuf.parse(text).root.lookupType('M').decode(bytes) as any).pay).toBe('card');
    });
  expect(standings(only(), ['card', 'iban', 'note'])).toEqual({ read: 'card', maybe: 'iban' });
});

test.each(['node', 'jest'])('under %s, a decoder that the handler is the first to load is tracked', async (runner) => {
  const project = tempProject({
    'package.json': {},
    'o.avsc': AVRO,
    'a.test.js': `const { Contract } = require('readset');
      (globalThis.test ?? require('node:test'))('a', async () => void await new Contract({ consumer: 'c', producer: 'p' })
        .expectsToReceive('an order').on('orders', { schema: 'o.avsc', decoding: 'resolve' })
        .withContent({ orderId: 'o-1', total: 2 })
        .executeTest((_event, { bytes }) => require('avsc').Type.forSchema(${JSON.stringify(AVRO)}).fromBuffer(bytes).total));`,
  });
  // Its own copy, since Readset's has been loaded to encode the bytes.
  cpSync(dirname(require.resolve('avsc/package.json')), project.path('node_modules/avsc'), { recursive: true });
  await passing(runners[runner](project.dir));
  expect(standings(recorded(project.dir)['an order'], FIELDS)).toEqual({ read: 'total', maybe: '' });
});
