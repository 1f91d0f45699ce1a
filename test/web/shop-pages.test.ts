import { BrokerClient } from '@readset/client';
import type { Browser, Page } from 'playwright-core';
import { deployment, offerOf, pactOf } from '../../broker/src/testing/samples';
import { type SpawnedBroker, spawnBroker } from '../testing/spawn-broker';
import { tempProject } from '../testing/temp-project';
import { CHROMIUM, launchChromium } from './testing/chromium';
import { stockShop } from './testing/stock-shop';

const TOKENS = { READSET_READ_TOKEN: 'read-s3cret', READSET_WRITE_TOKEN: 'write-s3cret' };
const PATHS = [
  '/',
  '/?environment=test',
  '/ui/applications/billing',
  '/ui/producers/checkout/fields',
  '/ui/producers/checkout/can-i-drop?field=amount',
];

if (!CHROMIUM) process.stderr.write('Skipping the browser tests of the web pages: there is no chromium on PATH.\n');

(CHROMIUM ? describe : describe.skip)('the shop in a browser', () => {
  const brokers: Record<string, SpawnedBroker> = {};
  let browser: Browser;

  beforeAll(async () => {
    const db = tempProject().path('shop.db');
    brokers.without = await spawnBroker({ db });
    await stockShop(brokers.without.url);
    [brokers.with, browser] = await Promise.all([spawnBroker({ db, env: TOKENS }), launchChromium()]);
  });

  afterAll(() => browser?.close());

  test('a broker with tokens shows nothing to a visitor who has none', async () => {
    for (const path of PATHS) {
      const response = await fetch(brokers.with.url + path, { headers: { accept: 'text/html' } });
      expect([response.status, response.headers.get('www-authenticate')]).toEqual([
        401,
        expect.stringMatching(/^Basic/),
      ]);
      expect(await response.text()).not.toContain('orders.order-placed');
    }
  });

  test('long names stay apart in the graph, and fit on a phone', async () => {
    const { url } = await spawnBroker();
    const client = new BrokerClient({ url });
    const long = (name: string) => `CustomerIdentityAndPreferencesOfTheEuropeanRetail${name}`;
    const [producer, topic, field, version] = [long('Api'), long('Topic'), long('Field'), 'ab'.repeat(20)];
    await client.publish({ application: producer, version, contracts: [], offer: offerOf([field], producer, topic) });
    for (const application of [long('Audit'), long('Search')]) {
      await client.publish({ application, version, contracts: [pactOf(application, [field], producer, topic)] });
      await client.record(deployment(application, version));
    }
    await client.record(deployment(producer, version));

    const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
    for (const [path, status] of [
      [`/ui/applications/${producer}?version=${version.slice(0, 10)}`, 200],
      [`/ui/applications/${producer}?version=cd`, 404],
      [`/ui/producers/${producer}/fields`, 200],
      [`/ui/producers/${producer}/can-i-drop?field=${field}`, 200],
      ['/', 200],
    ] as const) {
      const response = await page.goto(url + path);
      const width = await page.evaluate('document.documentElement.scrollWidth');
      expect([path, response.status(), width]).toEqual([path, status, 360]);
    }
    const labels = await page.locator('.narrow-only .node text').allTextContents();
    expect(labels.join(' ')).toMatch(/Api .*Topic .*Audit .*Search$/);
  });

  describe.each(['without', 'with'])('%s tokens', (tokens) => {
    let page: Page;
    let problems: string[];
    const visit = (path: string) => page.goto(brokers[tokens].url + path);
    const follow = (act: Promise<void>) => Promise.all([page.waitForEvent('load'), act]);
    const link = (name: string | RegExp) => page.getByRole('link', { name }).first();
    const textOf = (selector: string) => page.locator(selector).first().innerText();
    const cellsOf = (field: string) =>
      page
        .locator('tr', { has: page.getByText(field, { exact: true }) })
        .first()
        .locator('td')
        .allInnerTexts();

    beforeAll(async () => {
      const credentials = { username: 'anyone', password: TOKENS.READSET_READ_TOKEN };
      page = await browser.newPage({ httpCredentials: tokens === 'with' ? credentials : undefined });
      // The browser reports here what the policy refuses, and what fails to load.
      page.on('console', (message) => problems.push(message.text()));
      page.on('request', (request) => request.url().startsWith(brokers[tokens].url) || problems.push(request.url()));
    });
    beforeEach(() => {
      problems = [];
    });
    afterEach(() => expect(problems).toEqual([]));

    test('the graph marks a broken link, and says why', async () => {
      const drawn = async (state: string) => page.getByRole('img', { name: `: ${state}` }).count();
      await visit('/');
      expect([await drawn('sound'), await drawn('broken')]).toEqual([5, 0]);
      await follow(link(/^test$/).click());
      expect(await page.getByRole('img', { name: 'orders.order-placed to email: broken' }).count()).toBe(1);
      expect(await textOf('.finding')).toMatch(/src\/confirmation.ts:14[\s\S]*2147483648/);
    });

    test('a channel leads to its fields, with the deprecated one first, and on to what holds it', async () => {
      await visit('/');
      await follow(link('orders.order-placed').click());
      expect(await textOf('section')).toMatch(/^Deprecated[\s\S]*amount[\s\S]*billing[\s\S]*email/);
      expect(await cellsOf('giftWrap')).toEqual(['Yes', '', '', '', '']);
      expect(await cellsOf('discount')).toEqual([
        'No',
        '',
        expect.stringMatching(/^read\s+src\/invoice.ts:13/),
        '',
        '',
      ]);
      await follow(link(/^No$/).click());
      expect(await textOf('h1')).toBe('Can amount go?');
      expect(await textOf('.finding')).toContain('src/invoice.ts:13');
    });

    test('the link that can-i-deploy prints explains its answer', async () => {
      const env = { READSET_BROKER_TOKEN: TOKENS.READSET_READ_TOKEN };
      const { stdout } = await brokers[tokens].readset('can-i-deploy billing@3 --to production', { env });
      await page.goto(/http:\S+/.exec(stdout)[0]);
      expect(await textOf('.verdict')).toContain('Not yet');
      expect(stdout).toContain(await textOf('.verdict time'));
      expect(await textOf('.finding')).toMatch(/amountMinor[\s\S]*Witness/);
      expect(await page.locator('.timeline a').allInnerTexts()).toEqual(['checkout@1', 'checkout@2', 'checkout@3']);
      expect(await page.locator('.badge img').evaluate((image: any) => image.naturalWidth)).toBeGreaterThan(0);

      await page.getByLabel('version').selectOption('2');
      await follow(page.getByRole('button').click());
      expect(await textOf('.verdict')).toContain('Yes');
      expect(await textOf('tr[aria-current=true]')).toContain('production');
    });

    test('the keyboard alone finds an application, misspelt', async () => {
      const press = async (...keys: string[]) => {
        for (const key of keys) await page.keyboard.press(key);
      };
      await visit('/ui/producers/checkout/fields');
      await press('Tab', 'Tab', 'Tab');
      await page.keyboard.type('emial');
      await follow(press('Enter'));
      await press('Tab', 'Enter', 'Tab');
      await follow(press('Enter'));
      expect(await textOf('h1')).toBe('email');
    });

    test('no page is wider than a phone', async () => {
      await page.setViewportSize({ width: 360, height: 700 });
      for (const path of PATHS) {
        await visit(path);
        expect([path, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([path, 360]);
      }
    });
  });
});
