import * as confluent from '@confluentinc/schemaregistry';
import { SchemaRegistry, SchemaType } from '@kafkajs/confluent-schema-registry';
import { sqlite } from '../../broker/src/testing/describe-engines';
import { runReadset } from '../testing/run-readset';
import { tempProject } from '../testing/temp-project';
import { compileProtos, protobufEs } from './testing/protobuf-es';
import { registryAt } from './testing/registry-at';
import { avro, MONEY_PROTO, ORDER_PROTO, record, reference } from './testing/schemas';

const { VALUE } = confluent.SerdeType;

const ORDER = { id: 'o-1', total: { units: 5, currency: 'VND' } };
const MONEY_AVRO = record('Money', { name: 'units', type: 'int' }, 'currency');
const ORDER_AVRO = record('Order', 'id', { name: 'total', type: 'shop.Money' });
const MONEY_JSON = { $id: 'https://shop.test/money.json', type: 'object', required: ['units'] };
const ORDER_JSON = { type: 'object', properties: { id: { type: 'string' }, total: { $ref: MONEY_JSON.$id } } };

const FORMATS = [
  [SchemaType.AVRO, 'shop.Money', JSON.stringify(MONEY_AVRO), JSON.stringify(ORDER_AVRO)],
  [SchemaType.PROTOBUF, 'common/money.proto', MONEY_PROTO, ORDER_PROTO],
  [SchemaType.JSON, MONEY_JSON.$id, JSON.stringify(MONEY_JSON), JSON.stringify(ORDER_JSON)],
] as const;

const project = tempProject({
  'readset.yaml': 'producer: checkout\ntopics:\n  orders: { schema: order.proto }',
  'order.proto': ORDER_PROTO,
  'common/money.proto': MONEY_PROTO,
});

let generated: any;
let message: unknown;

beforeAll(async () => {
  generated = await compileProtos(project.dir);
  message = protobufEs.create(generated.getMessage('shop.Order'), { ...ORDER, counts: { a: 1 }, coupon: '' });
});

const clientAt = (url: string) => new confluent.SchemaRegistryClient({ baseURLs: [url], maxRetries: 0 });

describe('@kafkajs/confluent-schema-registry', () => {
  test.each(FORMATS)(
    '%s with a reference, decoded from its cache once the broker is down',
    async (type, name, money, order) => {
      const broker = await sqlite.broker();
      const [producer, consumer] = [1, 2].map(() => new SchemaRegistry({ host: broker.url, retry: { retries: 0 } }));
      await producer!.register({ type, schema: money } as never, { subject: name });
      const schema = { type, schema: order, references: [reference(name)] } as never;
      const { id } = await producer!.register(schema, { subject: 'orders-value' });
      expect(await producer!.register(schema, { subject: 'orders-value' })).toEqual({ id });
      expect(await consumer!.getLatestSchemaId('orders-value')).toBe(id);

      const bytes = await producer!.encode(id, ORDER);
      expect(await consumer!.decode(bytes)).toMatchObject(ORDER);
      await broker.close();
      expect(await consumer!.decode(bytes)).toMatchObject(ORDER);
      expect((await runReadset(`can-i-deploy billing@1 --to production --broker ${broker.url}`)).code).toBe(2);
    },
  );

  test('a refusal reaches the caller, and a token goes as the password', async () => {
    const { url } = await sqlite.broker({ writeToken: 's3cret' });
    const registry = new SchemaRegistry({ host: url, auth: { username: 'ci', password: 's3cret' } });
    const register = (...fields: string[]) => registry.register({ type: SchemaType.AVRO, ...avro(...fields) });
    await register('id');
    await expect(register('id', 'note')).rejects.toMatchObject({
      status: 409,
      message: expect.stringContaining('note'),
    });
  });
});

describe('@confluentinc/schemaregistry', () => {
  test.each([
    [...FORMATS[0], confluent.AvroSerializer, confluent.AvroDeserializer],
    [...FORMATS[2], confluent.JsonSerializer, confluent.JsonDeserializer],
  ])(
    '%s with a reference, decoded from its cache once the broker is down',
    async (schemaType, name, money, order, ...serde) => {
      const broker = await sqlite.broker();
      const client = clientAt(broker.url);
      await client.register(name, { schemaType, schema: money });
      await client.register('orders-value', { schemaType, schema: order, references: [reference(name)] });
      const bytes = await new serde[0](client, VALUE, { useLatestVersion: true, validate: true }).serialize(
        'orders',
        ORDER,
      );
      const deserializer = new serde[1](clientAt(broker.url), VALUE, {});
      expect(await deserializer.deserialize('orders', bytes)).toEqual(ORDER);
      await broker.close();
      expect(await deserializer.deserialize('orders', bytes)).toEqual(ORDER);
    },
  );

  test('Protobuf, registered as descriptors, is read by both clients, and from the cache', async () => {
    const broker = await sqlite.broker();
    const settings = { autoRegisterSchemas: true, registry: generated };
    const bytes = await new confluent.ProtobufSerializer(clientAt(broker.url), VALUE, settings).serialize(
      'orders',
      message,
    );
    expect(await registryAt(broker.url).result('GET /subjects')).toEqual(['common/money.proto', 'orders-value']);
    expect(await new SchemaRegistry({ host: broker.url }).decode(bytes)).toMatchObject({ ...ORDER, counts: { a: 1 } });

    const deserializer = new confluent.ProtobufDeserializer(clientAt(broker.url), VALUE, {});
    expect(await deserializer.deserialize('orders', bytes)).toEqual(message);
    await broker.close();
    expect(await deserializer.deserialize('orders', bytes)).toEqual(message);
  });

  test('with auto-registration off, a serializer finds what `readset register` put there', async () => {
    const { url } = await sqlite.broker();
    expect((await runReadset(`register --broker ${url}`, { cwd: project.dir })).code).toBe(0);
    const settings = { autoRegisterSchemas: false, registry: generated };
    const bytes = await new confluent.ProtobufSerializer(clientAt(url), VALUE, settings).serialize('orders', message);
    expect(await new confluent.ProtobufDeserializer(clientAt(url), VALUE, {}).deserialize('orders', bytes)).toEqual(
      message,
    );
  });

  test('the id may travel in a header, as a guid', async () => {
    const { url } = await sqlite.broker();
    const headers = {};
    const settings = { autoRegisterSchemas: true, schemaIdSerializer: confluent.HeaderSchemaIdSerializer };
    const bytes = await new confluent.AvroSerializer(clientAt(url), VALUE, settings).serialize(
      'orders',
      ORDER,
      headers,
    );
    expect(
      await new confluent.AvroDeserializer(clientAt(url), VALUE, {}).deserialize('orders', bytes, headers),
    ).toEqual(ORDER);
  });

  test('config, checks and deletes', async () => {
    const client = clientAt((await sqlite.broker()).url);
    await client.register('a', avro('id'));
    await client.updateConfig('a', { normalize: true });
    await client.updateCompatibility('a', confluent.Compatibility.FULL);
    expect(await client.getCompatibility('a')).toBe('FULL');
    expect(await client.testSubjectCompatibility('a', avro('id', 'note'))).toBe(false);
    await expect(client.register('a', avro('id', 'note'))).rejects.toMatchObject({ status: 409, errorCode: 409 });
    expect(await client.deleteSubject('a', false)).toEqual([1]);
    expect(await client.getAllSubjects()).toEqual([]);
  });
});
