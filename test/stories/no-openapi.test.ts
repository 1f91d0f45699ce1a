import { runNode } from '../testing/run-readset';
import { spawnBroker } from '../testing/spawn-broker';
import { tempProject } from '../testing/temp-project';

test('with no OpenAPI file, a field that is only in an example can go, and a misspelt one is refused', async () => {
  const storefront = tempProject({
    'package.json': {},
    'client.cjs': `exports.totalAt = async (url) => {
      const order = await (await fetch(url + '/orders/o-1')).json();
      audit({ ...order.audit });
      return order.total;
    };
    const audit = () => {};`,
    'client.test.cjs': `const { Contract, like } = require('readset');
      require('node:test')('finds a total', () =>
        new Contract({ consumer: 'storefront', producer: 'checkout' })
          .uponReceiving('a request for an order')
          .withRequest({ method: 'GET', path: '/orders/o-1' })
          .willRespondWith({ status: 200, body: like({ total: 5, giftWrap: true, audit: { by: 'web', note: '' } }) })
          .ignores('audit.note')
          .executeTest(({ url }) => require('./client.cjs').totalAt(url)));`,
  });
  expect((await runNode(['client.test.cjs'], { cwd: storefront.dir })).code).toBe(0);
  const broker = await spawnBroker();
  await broker.readset('publish --version 1 --branch main', { cwd: storefront.dir });

  const codes = {};
  for (const field of ['total', 'giftWrap', 'giftWarp', 'audit.by', 'audit.note']) {
    codes[field] = (await broker.readset(`can-i-drop checkout ${field}`)).code;
  }
  expect(codes).toEqual({ total: 1, giftWrap: 0, giftWarp: 2, 'audit.by': 1, 'audit.note': 0 });
  const { fields } = (await broker.readset('fields checkout --json')).json;
  expect(
    fields
      .filter(({ unread }) => unread)
      .map(({ field }) => field)
      .sort(),
  ).toEqual(['audit.note', 'giftWrap']);
});
