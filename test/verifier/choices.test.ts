import { verifyAnswer } from 'readset/verifier';
import { runNode } from '../testing/run-readset';
import { tempProject } from '../testing/temp-project';
import { serveJson } from './testing/serve';

const object = (properties) => ({ type: 'object', required: Object.keys(properties), properties });

function refundSchema(nullableIn: string) {
  const variant = (to) => {
    const type = to === nullableIn ? ['number', 'null'] : 'number';
    const payee = { ...object({ id: { type: 'string' } }), type: to === nullableIn ? ['object', 'null'] : 'object' };
    return object({
      to: { const: to },
      fee: { type },
      tax: object({ rates: { type: 'array', items: { type } } }),
      payee,
    });
  };
  return object({ refund: { oneOf: ['card', 'cash'].map(variant) } });
}

const project = tempProject({
  'package.json': {},
  'shop.yaml': 'producer: shop',
  ...Object.fromEntries(
    ['card', 'cash'].flatMap((to) => [
      [`${to}.yaml`, `producer: till\ntopics: { refunds: { schema: ${to}.json } }`],
      [`${to}.json`, refundSchema(to)],
    ]),
  ),
  'client.js': `exports.refunded = ({ refund }) => [refund.to, refund.fee, refund.tax.rates.map((rate) => rate), refund.payee?.id];
exports.summary = async (url) => {
  const order = await (await fetch(url + '/orders/1')).json();
  return [[order.lines].flat().map((line) => [line.sku, line.note]), [order.tags].flat(), [order.boxes].flat().map((box) => box.kg)];
};`,
  'record.js': `const { Contract, eachLike, equal, like, nullable, oneOf, optional } = require('readset');
const client = require('./client');
const line = { sku: 'a', note: optional('n'), unread: 1 };
const body = like({ lines: oneOf(like(line), eachLike(line)), tags: oneOf(like('t'), eachLike('t')), boxes: oneOf(eachLike({ kg: 1 }), like({ kg: 1 })) });
const variant = (to, amount, payee) => ({ to: equal(to), fee: amount, tax: { rates: eachLike(amount) }, payee });
new Contract({ consumer: 'web', producer: 'shop', dir: 'shop' })
  .uponReceiving('an order').withRequest({ method: 'GET', path: '/orders/1' }).willRespondWith({ status: 200, body })
  .executeTest(async ({ url }) => void (await client.summary(url)))
  .then(() => new Contract({ consumer: 'web', producer: 'till', dir: 'till' })
    .expectsToReceive('a refund').on('refunds').withContent(like({ refund: oneOf(variant('card', 1, { id: 'p' }), variant('cash', nullable(1), nullable({ id: 'p' }))) }))
    .executeTest((event) => void client.refunded(event)));`,
});

async function blockedFields(config: string, contracts: string, baseUrl?: string) {
  const { findings } = await verifyAnswer({
    config: project.path(config),
    contracts: project.path(contracts),
    baseUrl,
  });
  return findings.filter(({ blocking }) => blocking).map(({ field }) => field);
}

beforeAll(async () => {
  expect(await runNode(['record.js'], { cwd: project.dir })).toMatchObject({ code: 0, stderr: '' });
});

test.each([
  ['cash', []],
  ['card', ['refund.fee', 'refund.payee', 'refund.tax.rates[]']],
])('where only the variant cash is tested with null, a schema allows it in %s', async (variant, fields) => {
  expect(await blockedFields(`${variant}.yaml`, 'till')).toEqual(fields);
});

test.each([
  [{}, []],
  [{ lines: [{ sku: 'b' }, { sku: 'c', note: 'm' }], tags: ['u'], boxes: { kg: 2 } }, []],
  [{ lines: [{ sku: 'b' }, {}] }, ['lines[].sku']],
  [{ lines: [{ sku: 2 }] }, ['lines[].sku']],
  [{ lines: [null] }, ['lines[]']],
  [{ lines: [] }, ['lines']],
  [{ lines: 'b' }, ['lines']],
  [{ tags: [1] }, ['tags[]']],
  [{ boxes: {} }, ['boxes.kg']],
])('a replay of one value or else a list, changed by %j', async (change, fields) => {
  const baseUrl = await serveJson({ lines: { sku: 'b' }, tags: 'u', boxes: [{ kg: 2 }], ...change });
  expect(await blockedFields('shop.yaml', 'shop', baseUrl)).toEqual(fields);
});
