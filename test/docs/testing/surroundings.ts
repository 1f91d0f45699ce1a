interface Surroundings {
  /** Text by which the block is known. */
  of: string;
  /** A Jest test file, in the shop's billing, that runs the block. */
  around(code: string): string;
}

const MESSAGE = `new Contract({ consumer: 'billing', producer: 'checkout' }).expectsToReceive('an order')`;

/** A block's imports stay at the top, and the rest goes into a test. */
function inTest(code: string, before: string, after: string) {
  const imports = /^import .*$/gm;
  return `${code.match(imports)?.join('\n') ?? ''}
    test('the block', async () => {
      ${before}
      ${code.replace(imports, '')}
      ${after}
    });`;
}

/** What each block of the manual leaves to the reader. */
export const SURROUNDINGS: Surroundings[] = [
  {
    of: 'new OrdersClient',
    around: (code) => `
      import { readFileSync, writeFileSync } from 'node:fs';
      import { invoice } from './invoice';
      const schema = JSON.parse(readFileSync('schemas/order-placed.avsc', 'utf8'));
      schema.fields.push({ name: 'coupon', type: ['null', 'string'], default: null });
      writeFileSync('schemas/order-placed.avsc', JSON.stringify(schema));
      class OrdersClient {
        constructor(private url: string) {}
        totalOf = async (id: string) => (await (await fetch(this.url + '/orders/' + id)).json()).total;
      }
      ${code}`,
  },
  {
    of: '{ example }',
    around: (code) => `
      import { Contract, like, optional } from 'readset';
      const total = ({ amount, discount = 0 }) => amount - discount;
      test('the block', () => { return ${MESSAGE}.on('orders')${code} });`,
  },
  {
    of: 'registryUrl',
    around: (code) => `
      import { SchemaRegistry } from '@kafkajs/confluent-schema-registry';
      import { Contract } from 'readset';
      const amounts = [];
      const makeHandler = (registry) => async ({ message }) => amounts.push((await registry.decode(message.value)).amount);
      test('the block', async () => {
        await ${MESSAGE}.on('orders', { schema: 'schemas/order-placed.avsc', decoding: 'writer' })
          .withContent({ orderId: 'o-101', amount: 5 })${code}
        expect(amounts).toEqual([5]);
      });`,
  },
  {
    of: 'MatchersV3',
    around: (code) =>
      inTest(
        code,
        '',
        `await checkout.uponReceiving('a').withRequest({ method: 'GET', path: '/' })
          .willRespondWith({ status: 200, body: MatchersV3.like({ id: 1 }) })
          .executeTest(async ({ url }) => expect(await (await fetch(url)).json()).toEqual({ id: 1 }));`,
      ),
  },
  {
    of: 'requestFilter',
    around: (code) =>
      inTest(
        code,
        `const issueToken = async () => 'fresh', request = { headers: {} };`,
        `await requestFilter(request);
        expect(request.headers).toEqual({ authorization: 'Bearer fresh' });`,
      ),
  },
  {
    of: 'verifyProducer',
    around: (code) => `
      import { mkdtempSync } from 'node:fs';
      import { createServer } from 'node:http';
      import { resolve } from 'node:path';
      import { Contract, like } from 'readset';
      const [orders, shop] = [{ insert: jest.fn(() => 'o-1') }, { close: jest.fn(), open: jest.fn() }];
      const [orderPlaced, sampleOrder] = [jest.fn(({ amount }) => ({ amount })), { amount: 5 }];
      const server = createServer((_request, response) => response.end());
      const dir = resolve(mkdtempSync('contracts-'));
      beforeAll(async () => {
        await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
        await new Contract({ consumer: 'billing', producer: 'checkout', dir })
          .given('an order exists').given('the shop is closed').expectsToReceive('an order was placed')
          .on('orders').withContent(like({ amount: 1 })).executeTest((event) => event.amount);
      });
      afterAll(() => {
        server.close();
        for (const called of [orders.insert, shop.close, shop.open, orderPlaced]) expect(called).toHaveBeenCalled();
      });
      ${code.replace("'http://127.0.0.1:3000'", "'http://127.0.0.1:' + server.address().port, contracts: dir")}`,
  },
  {
    of: 'loadSchema',
    around: (code) =>
      inTest(
        code,
        `for (const name of ['v1', 'v2']) require('node:fs').copyFileSync('schemas/order-placed.avsc', 'schemas/' + name + '.avsc');`,
        `expect({ verdict, findings, advice }).toEqual({ verdict: 'yes', findings: [], advice: [] });`,
      ),
  },
  {
    of: 'https://broker.example.com',
    around: (code) =>
      inTest(
        code.replace("'https://broker.example.com'", 'brokerUrl'),
        `const { SchemaRegistry } = require('@kafkajs/confluent-schema-registry'), token = 'unused';`,
        `const schema = require('node:fs').readFileSync('schemas/order-placed.avsc', 'utf8');
        const { id } = await registry.register({ type: 'AVRO', schema });
        expect(await registry.decode(await registry.encode(id, { orderId: 'o-1', amount: 5 }))).toMatchObject({ amount: 5 });`,
      ),
  },
];
