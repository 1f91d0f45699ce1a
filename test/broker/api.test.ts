import { BrokerClient } from '@readset/client';
import { pactDocument } from '@readset/contract';
import Ajv from 'ajv/dist/2020';
import { describeEngines, sqlite } from '../../broker/src/testing/describe-engines';
import { consumerVersion, contractOf, deployment, offerOf, producerVersion } from '../../broker/src/testing/samples';
import { send } from '../../broker/src/testing/send';

const deploying = (application: string, version: string) => ({
  environment: 'production',
  versions: [{ application, version }],
});

describeEngines('the API, through the client', (engine) => {
  test('answers every question, as its OpenAPI description says', async () => {
    const { url } = await engine.broker();
    const client = new BrokerClient({ url });
    const { paths } = JSON.parse((await send(url, '/api/openapi.json')).text);
    const ajv = new Ajv({ strict: false, validateFormats: false });
    async function described<T>(method: string, path: string, call: Promise<T>) {
      ajv.validate(paths[`/api/${path}`][method].responses[200].content['application/json'].schema, await call);
      expect([path, ajv.errors]).toEqual([path, null]);
      return call;
    }

    const { contracts } = await described(
      'post',
      'publications',
      client.publish(consumerVersion('feature/1', ['total'])),
    );
    await client.publish(producerVersion('1', ['id', 'total']));
    await client.publish(producerVersion('2', ['id']));
    await client.record(deployment('checkout', '1'));
    await described('post', 'events', client.record(deployment('billing', 'feature/1')));
    await described('post', 'environments', client.createEnvironment('staging'));
    const replay = { contractHash: contracts[0]!.hash, producer: 'checkout', producerVersion: '1', success: true };
    await described('post', 'replays', client.publishReplay(replay));

    const refusal = {
      verdict: 'no',
      findings: [{ rule: 'field-missing', consumer: 'billing', location: 'src/handler.ts:7' }],
    };
    expect(await described('post', 'can-i-deploy', client.canIDeploy(deploying('checkout', '2')))).toMatchObject(
      refusal,
    );
    expect(
      await described('post', 'claims', client.canIDeploy({ ...deploying('checkout', '2'), claim: true })),
    ).toMatchObject(refusal);
    expect(await described('post', 'verify', client.verify({ offer: offerOf(['id']) }))).toMatchObject(refusal);
    expect(await described('post', 'plan', client.plan(deploying('checkout', '1')))).toMatchObject({ verdict: 'yes' });
    expect(
      await described('post', 'can-i-drop', client.canIDrop({ producer: 'checkout', field: 'total' })),
    ).toMatchObject({ verdict: 'no' });
    expect(await described('post', 'fields', client.fields({ producer: 'checkout' }))).toMatchObject({
      consumers: ['billing'],
    });
    expect((await described('get', 'environments/{name}', client.environment('production'))).live).toHaveLength(2);
    expect(
      await described('get', 'applications/{application}/versions/{version}', client.version('billing', 'feature/1')),
    ).toMatchObject({ branches: ['main'], offers: false, contracts: [{ producer: 'checkout' }] });

    const publicationSchema = paths['/api/publications'].post.requestBody.content['application/json'].schema;
    expect(ajv.validate(publicationSchema, producerVersion('1', ['id']))).toBe(true);
    expect(
      ajv.validate(publicationSchema, { ...producerVersion('1', []), offer: { producer: 'p', topics: { t: {} } } }),
    ).toBe(false);
  });

  test('gives a contract back as it came, with exact 64-bit integers', async () => {
    const client = new BrokerClient(await engine.broker());
    const contract = contractOf('billing', ['id']);
    Object.assign(contract.interactions[0]!, {
      body: { kind: 'json', contentType: 'application/json', value: { id: -(2n ** 63n) + 1n, text: '\0\ud800' } },
    });
    const { contracts } = await client.publish({
      application: 'billing',
      version: '1',
      contracts: [pactDocument(contract)],
    });
    expect(await client.contract(contracts[0]!.hash)).toEqual(pactDocument(contract));
  });

  test.each(['constructor', '__proto__'])('a topic may be named %s', async (topic) => {
    const client = new BrokerClient(await engine.broker());
    await client.publish({ ...producerVersion('1', []), offer: offerOf(['id'], 'checkout', topic) });
    expect((await client.fields({ producer: 'checkout' })).fields).toMatchObject([{ channel: topic, field: 'id' }]);
  });
});

test.each<[string, object, string]>([
  ['a file that is no contract', { contracts: [{ name: 'package' }] }, 'contract 1'],
  ['a schema that does not parse', { offer: offerOf(['id', 'id']) }, 'order.avsc'],
  ['an unknown member', { brnach: 'main' }, 'brnach'],
  [
    'a member of the wrong type',
    { offer: { producer: 'checkout', topics: { orders: { schemas: 1 } } } },
    'offer.topics.orders.schemas',
  ],
  ['an empty version', { version: '' }, 'version'],
])('a publication with %s is refused, and the error says where', async (_name, mistake, place) => {
  const client = new BrokerClient(await sqlite.broker());
  await expect(client.publish({ ...producerVersion('1', ['id']), ...mistake })).rejects.toMatchObject({
    code: 'bad-input',
    message: expect.stringContaining(place),
  });
  await expect(client.version('checkout', '1')).rejects.toMatchObject({ code: 'unknown-name' });
});

test('a claim needs the write token, which may be in the URL', async () => {
  const { url } = await sqlite.broker({ readToken: 'read', writeToken: 'w@r/ite' });
  const writer = new BrokerClient({ url: url.replace('//', `//ci:${encodeURIComponent('w@r/ite')}@`) });
  const reader = new BrokerClient({ url, token: 'read' });
  await writer.publish(producerVersion('1', ['id']));
  const question = deploying('checkout', '1');
  expect(await reader.canIDeploy(question)).toMatchObject({ verdict: 'yes' });
  await expect(reader.canIDeploy({ ...question, claim: true })).rejects.toMatchObject({ code: 'forbidden' });
  expect(await writer.canIDeploy({ ...question, claim: true })).toHaveProperty('claimedUntil');
});
