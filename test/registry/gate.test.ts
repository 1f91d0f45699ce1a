import { BrokerClient } from '@readset/client';
import { type Offer, pactDocument, type SchemaSource } from '@readset/contract';
import { describeEngines } from '../../broker/src/testing/describe-engines';
import { consumerVersion, contractOf, deployment } from '../../broker/src/testing/samples';
import { registryAt } from './testing/registry-at';
import { avro, json, proto } from './testing/schemas';

const avroFile = (...fields: string[]): SchemaSource => ({
  format: 'avro',
  main: 'order.avsc',
  files: { 'order.avsc': avro(...fields).schema },
});
const offerOf = (source: SchemaSource): Offer => ({ producer: 'checkout', topics: { orders: { schemas: [source] } } });

describeEngines("the registry's gate", (engine) => {
  async function open() {
    const { url } = await engine.broker();
    return { broker: new BrokerClient({ url }), ...registryAt(url) };
  }

  test('refuses to lose a defaulted field that a live consumer reads, which FULL_TRANSITIVE allows', async () => {
    const { broker, ask, register, result } = await open();
    await result('PUT /config', { compatibility: 'FULL_TRANSITIVE' });
    await broker.publish(consumerVersion('1', ['id', 'currency']));
    await broker.record(deployment('billing', '1'));
    for (const subject of ['orders-value', 'other-value']) {
      expect(await register(subject, avro('id', 'currency=VND', 'note=none'))).toBe(1);
    }

    const without = avro('id', 'note=none');
    expect(await ask('POST /subjects/orders-value/versions', without)).toEqual({
      status: 409,
      body: { error_code: 409, message: expect.stringMatching(/billing.*currency.*src\/handler\.ts:7/) },
    });
    expect(await result('POST /compatibility/subjects/orders-value/versions', without)).toEqual({
      is_compatible: false,
    });
    expect(await register('orders-value', avro('id', 'currency=VND'))).toBe(2);
    expect(await register('other-value', without)).toBe(3);
    await result('PUT /config/orders-value', { checkConsumers: false });
    expect(await register('orders-value', without)).toBe(3);
  });

  const object = (...names: string[]) =>
    json({
      type: 'object',
      required: names,
      properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
    });

  test.each([
    ['an Avro reader whose own default would hide the loss', avroFile('id', 'currency=VND'), avro],
    ['a JSON consumer with no schema', undefined, object],
  ])('protects %s', async (_title, schema, schemaOf) => {
    const { broker, register, result } = await open();
    const contract = contractOf('billing', ['currency']);
    contract.interactions[0]!.recording!.reader = schema && { schema, decoding: 'resolve' };
    await broker.publish({ application: 'billing', version: '1', contracts: [pactDocument(contract)] });
    await broker.record(deployment('billing', '1'));
    await result('PUT /config', { compatibility: 'NONE' });
    expect(await register('orders-value', schemaOf('id', 'currency'))).toBe(1);
    expect(await register('orders-value', schemaOf('id'))).toBe('error 409');
  });

  test('a consumer that is not deployed holds nothing up', async () => {
    const { broker, register } = await open();
    await broker.publish(consumerVersion('1', ['currency']));
    expect(await register('orders-value', avro('id'))).toBe(1);
  });

  test("judges the topic's own message in a file of several", async () => {
    const { broker, register } = await open();
    const file = (fields: string) => proto(`message Line { int32 count = 1; } message Order { ${fields} }`);
    const full = file('string id = 1; string currency = 2; string note = 3;');
    const schema = { format: 'protobuf', main: 'o.proto', files: { 'o.proto': full.schema }, type: 'Order' } as const;
    const contract = contractOf('billing', ['currency']);
    contract.interactions[0]!.recording!.reader = { schema, decoding: 'resolve' };
    await broker.publish({ application: 'billing', version: '1', contracts: [pactDocument(contract)] });
    await broker.record(deployment('billing', '1'));
    expect(await register('orders-value', full)).toBe(1);
    expect(await register('orders-value', file('string id = 1; string note = 3;'))).toBe('error 409');
    expect(await register('orders-value', file('string id = 1; string currency = 2;'))).toBe(2);
  });

  test("verify applies the subject's mode, where there is a subject", async () => {
    const { broker, register, result } = await open();
    const verify = async (...fields: string[]) => {
      const { verdict, findings } = await broker.verify({ offer: offerOf(avroFile(...fields)), allowEmpty: true });
      return [verdict, ...findings.map(({ rule, field, schemaLocation }) => `${rule} ${field} ${schemaLocation}`)];
    };
    expect(await verify('id', 'note')).toEqual(['yes']);
    await register('orders-value', avro('id', 'tag'));
    await register('orders-value', avro('id'));
    expect(await verify('id', 'note')).toEqual(['no', 'mode-broken note order.avsc:1']);
    expect(await verify('id', 'note=none')).toEqual(['yes']);
    expect(await verify('id', 'tag')).toEqual(['yes']);
    await result('PUT /config/orders-value', { compatibility: 'FORWARD' });
    expect(await verify('id', 'note')).toEqual(['yes']);
  });
});
