import { BrokerClient } from '@readset/client';
import { contractHash, parsePact, readContracts } from '@readset/contract';
import { describeEngines } from '../../broker/src/testing/describe-engines';
import { deployment, producerVersion } from '../../broker/src/testing/samples';
import { runNode, runReadset } from '../testing/run-readset';
import { tempProject } from '../testing/temp-project';
import { serve, serveJson } from '../verifier/testing/serve';
import { pactTools } from './testing/pact-tools';
import { httpPact, messagePact } from './testing/pacts';

const billing = tempProject({
  'package.json': {},
  'invoice.js': 'exports.invoice = (order) => order.total;',
  'client.js': "exports.fetchId = async (url) => (await (await fetch(url + '/orders/1')).json()).id;",
  'record.js': `const { Contract, like } = require('readset');
const { invoice } = require('./invoice');
const { fetchId } = require('./client');
const order = like({ id: 'o-1', total: '12', note: 'never read' });
new Contract({ consumer: 'billing', producer: 'checkout', dir: 'events' })
  .expectsToReceive('an order').on('orders').withContent(order).executeTest(invoice)
  .then(() => new Contract({ consumer: 'billing', producer: 'shop', dir: 'calls' })
    .uponReceiving('an order').withRequest({ method: 'GET', path: '/orders/1' })
    .willRespondWith({ status: 200, body: order }).executeTest(({ url }) => fetchId(url)));`,
});

beforeAll(async () => {
  expect(await runNode(['record.js'], { cwd: billing.dir })).toMatchObject({ code: 0, stderr: '' });
});

describeEngines('a mixed fleet', (engine) => {
  test('a Pact consumer is judged by the schemas and the replays of a Readset producer', async () => {
    const { url } = await engine.broker();
    const { pact, publish, deployable } = pactTools(url);
    const client = new BrokerClient({ url });
    await client.publish(producerVersion('1', ['id', 'total']));
    await client.publish(producerVersion('2', ['id']));
    await client.record(deployment('checkout', '1'));
    await publish(messagePact('ledger', ['total']), '-a 1 --branch main');
    expect(await deployable('can-i-deploy -a ledger -e 1 --to-environment production')).toBe(true);
    await pact('record-deployment -a ledger -e 1 --environment production');
    const refusal = await runReadset(`can-i-deploy checkout@2 --to production --json --broker ${url}`);
    expect(refusal.json.findings).toContainEqual(expect.objectContaining({ consumer: 'ledger', field: 'total' }));
    expect(refusal.code).toBe(1);

    await publish(httpPact('web', ['id']), '-a 1 --branch main');
    const { dir } = tempProject({ 'readset.yaml': 'producer: shop' });
    const verify = `verify --base-url ${await serveJson({ id: 'text' })} --publish --version 1 --broker ${url}`;
    expect(await runReadset(verify, { cwd: dir })).toMatchObject({ code: 0 });
    expect(await deployable('can-i-deploy -a web -e 1 -a shop -e 1')).toBe(true);
  });

  test.each(['{"total":100.0}', '"paid"'])(
    "after readset publish, Pact's verifier takes %s as it was written",
    async (body) => {
      const { url } = await engine.broker();
      const text = JSON.stringify(httpPact('web', ['total'])).replace(
        '{"total":"text"}',
        `${body},"headers":{"Content-Type":"application/json"}`,
      );
      const { dir, path } = tempProject({ 'contracts/web.json': text });
      expect(await runReadset(`publish --version 1 --branch main --broker ${url}`, { cwd: dir })).toMatchObject({
        code: 0,
      });
      const providerBaseUrl = await serve((_request, response) =>
        response.setHeader('content-type', 'application/json').end(body),
      );
      expect(await pactTools(url).verify({ provider: 'shop', providerVersion: '1', providerBaseUrl })).toMatchObject({
        code: 0,
      });
      expect(readContracts(path('contracts')).map(contractHash)).toEqual([
        contractHash(parsePact(JSON.parse(text), '')),
      ]);
    },
  );

  test("a Readset consumer is verified by Pact's verifier, for what it reads", async () => {
    const { url } = await engine.broker();
    const { pact, verify } = pactTools(url);
    const readset = (command: string) => runReadset(`${command} --broker ${url}`, { cwd: billing.dir });
    const shop = async (providerVersion: string, order: object) =>
      (await verify({ provider: 'shop', providerVersion, providerBaseUrl: await serveJson(order) })).code;
    expect(await readset('publish --contracts calls --version 1 --branch main')).toMatchObject({ code: 0 });

    expect(await shop('1', { id: 'o-9' })).toBe(0);
    await pact('record-deployment -a shop -e 1 --environment production');
    expect(await readset('can-i-deploy billing@1 --to production')).toMatchObject({ code: 0 });
    expect(await shop('2', { total: '12' })).toBe(1);
    await pact('record-deployment -a shop -e 2 --environment production');
    expect(await readset('can-i-deploy billing@1 --to production')).toMatchObject({ code: 1 });
  });

  test("contracts keep their reads when Pact's command line publishes them", async () => {
    const { url } = await engine.broker();
    const { pact, attempt } = pactTools(url);
    const client = new BrokerClient({ url });
    for (const dir of ['events', 'calls']) await pact(`publish ${billing.path(dir)} -a 1 --branch main`);
    const { contracts } = await client.version('billing', '1');
    const recorded = ['events', 'calls'].flatMap((dir) => readContracts(billing.path(dir)));
    expect(contracts.map(({ hash }) => hash)).toEqual(recorded.map(contractHash));

    await client.publish(producerVersion('1', ['total']));
    await client.publish(producerVersion('2', ['id', 'note']));
    await pact('can-i-merge -a checkout -e 1');
    expect(await attempt('can-i-merge -a checkout -e 2')).toMatchObject({
      code: 1,
      output: expect.stringMatching(/field-missing.*total.*invoice\.js:1/),
    });
  });

  test("Pact's verifier vouches for the messages of a version 3 pact", async () => {
    const { url } = await engine.broker();
    const { publish, deployable, verify } = pactTools(url);
    await publish(messagePact('ledger', ['id', 'total']), '-a 1 --branch main');
    const checkout = (providerVersion: string, variables = {}) =>
      verify({ provider: 'checkout', providerVersion, messages: { id: 'text', total: 'text' } }, variables);
    expect(await checkout('1')).toMatchObject({ code: 0 });
    expect(await deployable('can-i-deploy -a ledger -e 1 -a checkout -e 1')).toBe(true);
    expect(await checkout('2', { PACT_DESCRIPTION: 'the id' })).toMatchObject({ code: 0 });
    expect(await deployable('can-i-deploy -a ledger -e 1 -a checkout -e 2')).toBe(null);
  });
});
