import { type Publication, pactDocument } from '@readset/contract';
import { describeEngines, sqlite } from '../testing/describe-engines';
import { consumerVersion, contractOf, deployment, offerOf, pactOf, producerVersion } from '../testing/samples';
import { send } from '../testing/send';

const browse = (url: string, path: string) => send(url, path, { headers: { accept: 'text/html' } });

async function deploy(url: string, ...publications: Publication[]) {
  for (const publication of publications) {
    const writes = {
      '/api/publications': publication,
      '/api/events': deployment(publication.application, publication.version),
    };
    for (const [path, body] of Object.entries(writes)) {
      const { status, text } = await send(url, path, { method: 'POST', body: JSON.stringify(body) });
      expect([status, text]).toEqual([200, expect.anything()]);
    }
  }
}

const pagesOf = (producer: string, consumer: string, field: string) => {
  const [p, c, f] = [producer, consumer, field].map(encodeURIComponent);
  return [
    '/',
    `/?around=${c}`,
    `/?q=${p}`,
    `/ui/applications/${p}`,
    `/ui/applications/${c}`,
    `/ui/applications/${c}/badge.svg`,
    `/ui/producers/${p}/fields`,
    `/ui/producers/${p}/can-i-drop?field=${f}`,
  ];
};

describeEngines('the pages', (engine) => {
  test('show markup in names, docs and examples as text, under a strict policy', async () => {
    const { url } = await engine.broker();
    const marked = (name: string) => `${name}"'><blink>`;
    const [producer, consumer, topic, version] = ['shop', 'till', 'sales', 'v'].map(marked);
    const [kept, lost] = ['kept<blink>', 'lost<blink>'];
    const property = { type: 'string', deprecated: true, description: marked('doc'), examples: [marked('example')] };
    const schema = { type: 'object', additionalProperties: false, required: [kept], properties: { [kept]: property } };
    const source = {
      format: 'json-schema',
      main: marked('f'),
      files: { [marked('f')]: JSON.stringify(schema) },
    } as const;
    const offer = { producer, topics: { [topic]: { schemas: [source] } } };
    await deploy(
      url,
      { application: producer, version, branch: marked('b'), contracts: [], offer },
      { application: consumer, version, contracts: [pactOf(consumer, [kept, lost], producer, topic)] },
    );

    const misspelt = `/ui/applications/${encodeURIComponent(marked('shoop'))}`;
    for (const path of [...pagesOf(producer, consumer, kept), misspelt]) {
      const { status, text, headers } = await browse(url, path);
      expect([path, status]).toEqual([path, path === misspelt ? 404 : 200]);
      expect(text).not.toMatch(/<blink|<script|<style| style=|"'>/);
      if (!path.endsWith('.svg')) expect(text).toContain('&#60;blink&#62;');
      expect(headers['content-security-policy']).toMatch(/^default-src 'none'; (?!.*(unsafe|script|\*))/);
    }
  });

  test('take names that objects have too', async () => {
    const { url } = await engine.broker();
    await deploy(
      url,
      { application: '__proto__', version: '1', contracts: [], offer: offerOf(['valueOf'], '__proto__', 'toString') },
      {
        application: 'constructor',
        version: '1',
        contracts: [pactOf('constructor', ['valueOf'], '__proto__', 'toString')],
      },
    );
    for (const path of pagesOf('__proto__', 'constructor', 'valueOf')) {
      expect([path, (await browse(url, path)).status]).toEqual([path, 200]);
    }
  });
});

test.each([
  ['text/html,application/xhtml+xml,*/*;q=0.8', true],
  ['*/*', true],
  ['application/hal+json', false],
  ['application/json, text/plain, */*', false],
])('to a request that accepts %s, the root is a page: %s', async (accept, isPage) => {
  const { url } = await sqlite.broker();
  const { text } = await send(url, '/', { headers: { accept } });
  expect(text.includes(`READSET_BROKER_URL=${url}`)).toBe(isPage);
});

test.each([
  ['/ui/applications/chekout?version=1', 'ui/applications/checkout?version=1'],
  ['/ui/applications/checkout?version=11', 'ui/applications/checkout?version=1'],
  [
    '/ui/applications/checkout?environment=prod&environment=productoin',
    'ui/applications/checkout?environment=production',
  ],
  ['/ui/producers/Checkout/fields', 'ui/producers/checkout/fields'],
  ['/?environment=tset', './?environment=test'],
])('%s suggests %s', async (path, suggestion) => {
  const { url } = await sqlite.broker();
  await deploy(url, producerVersion('1', ['id']));
  expect(await browse(url, path)).toMatchObject({ status: 404, text: expect.stringContaining(`href="${suggestion}"`) });
});

test('a large fleet is a list, and is drawn only around the application chosen', async () => {
  const { url } = await sqlite.broker({ db: ':memory:' });
  const consumers = Array.from({ length: 51 }, (_item, index) => consumerVersion('1', ['id'], `reader-${index}`));
  await deploy(url, producerVersion('1', ['id']), ...consumers);
  const drawn = async (path: string) => [...new Set((await browse(url, path)).text.match(/reader-\d+(?=: sound)/g))];
  expect(await drawn('/')).toEqual([]);
  expect((await browse(url, '/')).text).toContain('around=reader-50');
  expect(await drawn('/?around=reader-7')).toEqual(['reader-7']);
});

test('a field that is only maybe read shows the reason', async () => {
  const { url } = await sqlite.broker();
  const contract = contractOf('billing', ['id']);
  contract.interactions[0].recording.fields = [{ path: 'id', maybe: { reason: 'copied', location: 'src/log.ts:3' } }];
  await deploy(url, producerVersion('1', ['id']), { ...consumerVersion('1', []), contracts: [pactDocument(contract)] });
  expect((await browse(url, '/ui/producers/checkout/fields')).text).toMatch(
    /maybe read.{0,20}src\/log.ts:3.{0,20}<small>\w/,
  );
});

test('a deprecated field that its last reader has left shows the date when it can go', async () => {
  const { url } = await sqlite.broker({ now: () => new Date('2030-01-01T12:00:00Z') });
  const producer = producerVersion('1', ['id', 'old']);
  const { files } = producer.offer.topics.orders.schemas[0];
  files['order.avsc'] = files['order.avsc'].replace('"name":"old"', '$&,"doc":"Deprecated"');
  const at = '2029-12-01T00:00:00Z';
  await deploy(url, producer, consumerVersion('1', ['old']));
  await send(url, '/api/events', { method: 'POST', body: JSON.stringify(deployment('billing', '1', { at })) });
  await deploy(url, consumerVersion('2', ['id']));
  const [first] = /<section>.*?<\/section>/s.exec((await browse(url, '/ui/producers/checkout/fields')).text);
  expect(first).toMatch(/Deprecated.*old.*2030-01-08 12:00:00 UTC/s);
});
