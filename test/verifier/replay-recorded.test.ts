import { verifyAnswer } from 'readset/verifier';
import { runNode } from '../testing/run-readset';
import { tempProject } from '../testing/temp-project';
import { serveJson } from './testing/serve';

const project = tempProject({
  'package.json': {},
  'readset.yaml': 'producer: shop',
  'accepting.yaml': 'producer: shop\naccept: [{ field: extra.tag, rule: field-missing, reason: only stored }]',
  'client.js': `exports.summary = async (url) => {
  const order = await (await fetch(url + '/orders/1')).json();
  const skus = order.items.map((item) => item.sku);
  const code = order.coupon?.code;
  const note = order.note;
  return [skus, code, note, JSON.stringify(order.extra)];
};`,
  'record.js': `const { Contract, eachLike, like, nullable, optional } = require('readset');
const body = like({
  items: eachLike({ sku: 'a', weight: 1 }), coupon: optional({ code: 'NEW' }), note: nullable('n'), extra: { tag: 't' }, unread: 1,
});
new Contract({ consumer: 'web', producer: 'shop' })
  .uponReceiving('an order').withRequest({ method: 'GET', path: '/orders/1' }).willRespondWith({ status: 200, body })
  .executeTest(async ({ url }) => void (await require('./client').summary(url)));`,
});
const order = { items: [{ sku: 'b' }, { sku: 'c' }], coupon: { code: 'X' }, note: 'm', extra: { tag: 'u' } };

async function replay(change: object, config = 'readset.yaml') {
  const baseUrl = await serveJson({ ...order, ...change });
  const { findings } = await verifyAnswer({
    config: project.path(config),
    contracts: project.path('contracts'),
    baseUrl,
  });
  return findings.filter(({ blocking }) => blocking).map(({ field, location }) => `${field} ${location}`);
}

beforeAll(async () => {
  expect(await runNode(['record.js'], { cwd: project.dir })).toMatchObject({ code: 0, stderr: '' });
});

test.each([
  [{}, []],
  [{ coupon: undefined, note: null }, []],
  [{ items: [{}, {}] }, ['items[].sku client.js:3']],
  [{ coupon: {} }, ['coupon.code client.js:4']],
  [{ coupon: { code: 7 } }, ['coupon.code client.js:4']],
  [{ coupon: null }, ['coupon client.js:4']],
  [{ note: undefined }, ['note client.js:5']],
  [{ extra: {} }, ['extra.tag client.js:6']],
])('a response changed by %p', async (change, findings) => {
  expect(await replay(change)).toEqual(findings);
});

test('the loss of a field that is only maybe read can be accepted', async () => {
  expect(await replay({ extra: {} }, 'accepting.yaml')).toEqual([]);
});
