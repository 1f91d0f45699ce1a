import { readdirSync } from 'node:fs';
import { BrokerClient } from '@readset/client';
import { describeEngines, sqlite } from '../../broker/src/testing/describe-engines';
import { tempProject } from '../testing/temp-project';
import { serveJson } from '../verifier/testing/serve';
import { pactTools } from './testing/pact-tools';
import { httpPact } from './testing/pacts';

const tokens = { readToken: 'reader', writeToken: 'writer' };

async function shop(providerVersion: string, order: object) {
  return { provider: 'shop', providerVersion, providerVersionBranch: 'main', providerBaseUrl: await serveJson(order) };
}

describeEngines("Pact's command line and verifier", (engine) => {
  test('publish, verify, ask and deploy, with tokens', async () => {
    const { url } = await engine.broker(tokens);
    const { pact, attempt, publish, deployable, verify } = pactTools(url, tokens.writeToken);
    const reader = pactTools(url, tokens.readToken);

    await publish(httpPact('web', ['id', 'total']), '-a 1 --branch main');
    await pact('create-or-update-version -a shop -e 1 --branch main');
    await pact('record-deployment -a shop -e 1 --environment production');
    expect(await reader.deployable('can-i-deploy -a web -e 1 --to-environment production')).toBe(null);

    const consumerVersionSelectors = [{ mainBranch: true }, { deployedOrReleased: true }, { matchingBranch: true }];
    const passing = await verify({ ...(await shop('1', { id: 'text', total: 'text' })), consumerVersionSelectors });
    expect(passing).toMatchObject({ code: 0 });
    expect(await pact('can-i-deploy -a web --branch main --to-environment production')).toContain('Computer says yes');
    await pact('record-deployment -a web -e 1 --environment production');

    const failing = await verify({ ...(await shop('2', { id: 'text' })), enablePending: true });
    expect(failing).toMatchObject({ code: 1 });
    expect(await attempt('can-i-deploy -a shop --latest --to-environment production')).toMatchObject({
      code: 1,
      output: expect.stringMatching(/replay-failed.*the total/),
    });
    expect(await deployable('can-i-deploy -a shop -e 2 --ignore web --to-environment production')).toBe(true);
    expect(await deployable('can-i-merge -a shop -e 2')).toBe(false);

    expect(await reader.attempt('create-environment --name staging')).toMatchObject({ code: 1 });
    expect(await pactTools(url).attempt('can-i-merge -a shop -e 1')).toMatchObject({ code: 1 });
    await pactTools(url).pact(`can-i-merge -a shop -e 1 -u anyone -p ${tokens.readToken}`);
  });

  test('record each kind of event', async () => {
    const { url } = await engine.broker();
    const { pact, publish } = pactTools(url);
    const live = async () => {
      const response = await fetch(`${url}/api/environments/staging`);
      const { live: stays }: any = await response.json();
      return stays.map(({ kind, version, instance }: any) => [kind, version, instance].join(' ').trim()).sort();
    };
    await pact('create-environment --name staging');
    for (const version of ['1', '2+b.7']) await publish(httpPact('web', ['id']), `-a ${version}`);

    await pact('record-deployment -a web -e 1 --environment staging --application-instance eu');
    await pact('record-deployment -a web -e 2+b.7 --environment staging --application-instance us');
    for (const version of ['1', '2+b.7']) await pact(`record-release -a web -e ${version} --environment staging`);
    expect(await live()).toEqual(['deployment 1 eu', 'deployment 2+b.7 us', 'release 1', 'release 2+b.7']);

    await pact('record-deployment -a web -e 1 --environment staging');
    await pact('record-undeployment -a web --environment staging');
    await pact('record-undeployment -a web --environment staging --application-instance eu');
    await pact('record-support-ended -a web -e 1 --environment staging');
    expect(await live()).toEqual(['deployment 2+b.7 us', 'release 2+b.7']);
  });
});

test('a pending pact fails no build, and a filtered run vouches only for what it ran', async () => {
  const { url } = await sqlite.broker();
  const { publish, deployable, verify } = pactTools(url);
  await publish(httpPact('web', ['id', 'total']), '-a 1 --branch main');
  await publish(httpPact('app', ['coupon']), '-a 1 --branch feature/coupons');
  const options = { enablePending: true };

  const filtered = await verify({ ...(await shop('1', { id: 'text' })), ...options }, { PACT_DESCRIPTION: 'the id' });
  expect(filtered).toMatchObject({ code: 0 });
  expect(await deployable('can-i-deploy -a web -e 1 -a shop -e 1')).toBe(null);

  const whole = { ...(await shop('2', { id: 'text', total: 'text' })), providerVersionTags: ['qa'] };
  expect(await verify({ ...whole, ...options, includeWipPactsSince: '2020-01-01' })).toMatchObject({ code: 0 });
  expect(await deployable('can-i-deploy -a web -e 1 --to qa')).toBe(true);
  expect(await deployable('can-i-deploy -a app -e 1 --to qa')).toBe(false);
});

test('a pact is verified by its URL, for names that need escaping', async () => {
  const { url } = await sqlite.broker();
  const { publish, verify } = pactTools(url);
  await publish(httpPact('Café app', ['id'], 'Order API'), '-a 1');
  const provider = { provider: 'Order API', providerVersionBranch: 'fix/a b', consumerVersionSelectors: undefined };
  const pactUrls = [`${url}/pacts/provider/Order%20API/consumer/Caf%C3%A9%20app/latest`];
  expect(await verify({ ...(await shop('1+a', { id: 'text' })), ...provider, pactUrls })).toMatchObject({ code: 0 });

  const client = new BrokerClient({ url });
  expect(await client.version('Order API', '1+a')).toMatchObject({ branches: ['fix/a b'] });
  const versions = [
    { application: 'Café app', version: '1' },
    { application: 'Order API', version: '1+a' },
  ];
  expect(await client.canIDeploy({ versions, environment: 'test' })).toMatchObject({ verdict: 'yes' });
});

test('the commands that describe and tidy', async () => {
  const { url } = await sqlite.broker();
  const { pact, attempt, publish } = pactTools(url);
  await publish(httpPact('web', ['id']), '-a 1 --branch trunk -t dev');

  await pact('create-or-update-pacticipant --name web --main-branch trunk --display-name Storefront');
  await pact('create-or-update-pacticipant --name app');
  expect(await pact('describe-pacticipant --name web')).toMatch(/Storefront[^]*trunk/);
  expect(await pact('list-pacticipants')).toMatch(/app[^]*shop[^]*web/);
  expect(await pact('list-latest-pact-versions')).toMatch(/web.*1.*shop/);
  const { dir } = tempProject();
  await pact(`get-pacts --provider shop --latest --download --download-dir ${dir}`);
  expect(readdirSync(dir)).toEqual(['web-shop-1.json']);

  const { uuid } = JSON.parse(await pact('create-environment --name live --production --output json'));
  await pact(`update-environment --uuid ${uuid} --name live --display-name Shopfloor --production`);
  expect(await pact('list-environments')).toMatch(/live.*Shopfloor.*true/);

  await pact('create-or-update-version -a web -e 2 --branch fix/typo -t rc/1');
  await pact('create-version-tag -a web -e 2 -t dev');
  expect(await pact('describe-version -a web --latest dev')).toMatch(/2.*dev, rc\/1/);
  await pact('delete-version-tag -a web -e 2 -t dev');
  expect(await pact('describe-version -a web --latest dev')).toMatch(/1.*dev/);
  await pact('delete-branch -a web --branch fix/typo');
  expect(await new BrokerClient({ url }).version('web', '2')).toMatchObject({ branches: [] });

  for (const [command, reason] of [
    ['can-i-deploy -a wbe -e 1 --to-environment test', 'Nearest: web'],
    [`publish ${tempProject({ 'pact.json': httpPact('web', ['total']) }).dir} -a 1`, 'never changes'],
    [`delete-environment --uuid ${uuid}`, 'readset prune'],
    ['create-webhook http://localhost/hook -X POST --contract-published', 'no webhooks'],
  ]) {
    expect(await attempt(command!)).toMatchObject({ code: 1, output: expect.stringContaining(reason!) });
  }
});
