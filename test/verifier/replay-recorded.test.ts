import { verifyAnswer } from 'readset/verifier';
import { runNode } from '../testing/run-readset';
import { tempProject } from '../testing/temp-project';
import { serve, serveJson } from './testing/serve';

const project = tempProject({
  'package.json': {},
  'readset.yaml': 'producer: shop',
  'accepting.yaml': 'producer: shop\naccept: [{ field: extra.tag, rule: field-missing, reason: only stored }]',
  'client.js': `const { z } = require(${JSON.stringify(require.resolve('zod'))}); exports.summary = async (url) => {
  const order = await (await fetch(url + '/orders/1')).json();
  const skus = order.items.map((item) => item.sku);
  const code = order.coupon?.code;
  const note = order.note;
  return [order.paid.by === 'card' ? order.paid.last4 : order.paid.iban ?? order.paid.cards.map((card) => card.code), order["it's"], skus, code, note, order.paidOn, order.tries, JSON.stringify(order.extra),
    typeof order.buyer === 'string' ? order.buyer : order.buyer.id, order.gift === 'none' || order.gift.to,
    order.ships.map(({ by, to }) => (by === 'post' ? to.zip : by === 'drone' ? to.lat : by === 'split' ? Object.values(to) : to)),
    z.object({ id: z.string() }).strict().parse(order.strict), order.refund.to, order.refund.ref, order.refund.fee, order.refund.payee?.id];
};`,
  'record.js': `const { Contract, date, decimal, eachKeyLike, eachLike, equal, integer, like, nullable, oneOf, optional, regex, uuid } = require('readset');
const body = like({
  items: eachLike({ sku: 'a', weight: 1 }), coupon: optional({ code: 'NEW' }), note: nullable('n'), extra: { tag: 't' }, unread: 1,
  paidOn: optional(date('yyyy-MM-dd', '2027-01-09')), tries: optional(integer(1)), "it's": integer(1),
  buyer: oneOf(like('b-1'), like({ id: 'b-1', name: 'Ann' })), gift: oneOf(like({ to: 'Bo' }), 'none'),
  paid: oneOf({ by: 'card', last4: '4242', brand: 'visa' }, { by: 'bank', iban: 'DE1' }, { by: 'gift', cards: eachLike({ code: 'G' }) }),
  ships: eachLike(oneOf({ by: equal('mail'), to: regex('.+@.+', 'a@b') }, { by: equal('post'), to: { zip: 'Z' } },
    { by: equal('drone'), to: { lat: 1 } }, { by: equal('locker'), to: 7 }, { by: equal('shop'), to: 'Oslo' },
    { by: 'none', to: null }, { by: 'courier', to: uuid() }, { by: 'split', to: eachKeyLike('a', 1) }, { by: 'any', to: oneOf(1, 'x') }, { by: 'weight', to: decimal(1.5) })),
  strict: { id: 's' },
  refund: oneOf({ to: equal('card'), ref: 'r', fee: 1, payee: { id: 'p' } }, { to: equal('cash'), ref: optional('r'), fee: nullable(1), payee: nullable({ id: 'p' }) }),
});
new Contract({ consumer: 'web', producer: 'shop' })
  .uponReceiving('an order').withRequest({ method: 'GET', path: '/orders/1' }).willRespondWith({ status: 200, body })
  .executeTest(async ({ url }) => void (await require('./client').summary(url)));`,
});
const order = {
  items: [{ sku: 'b' }, { sku: 'c' }],
  coupon: { code: 'X' },
  note: 'm',
  paid: { by: 'card', last4: '1' },
  "it's": 2,
  extra: { tag: 'u' },
  buyer: 'b-2',
  strict: { id: 't' },
  refund: { to: 'card', ref: 'q', fee: 2, payee: { id: 'q' } },
  gift: { to: 'Cy' },
  ships: [{ by: 'mail', to: 'c@d' }],
};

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
  [{ paidOn: '2026-12-31', tries: 2 }, []],
  [{ paidOn: '31/12/2026', tries: 2.5 }, ['paidOn client.js:6', 'tries client.js:6']],
  [{ paid: { by: 'bank', iban: 'FR2' } }, []],
  [{ paid: { by: 'card', iban: 'FR2' } }, ['paid.last4 client.js:6']],
  [{ paid: { by: 'gift', cards: [{ code: 'A' }, { code: 'B' }] } }, []],
  [{ paid: { by: 'gift', cards: [{ code: 'A' }, {}] } }, ['paid.cards[].code client.js:6']],
  [
    {
      ships: [
        { by: 'locker', to: 9 },
        { by: 'post', to: { zip: 'Y' } },
        { by: 'shop', to: 'Rome' },
      ],
    },
    [],
  ],
  [{ ships: [{ by: 'drone', to: { lat: 2 } }] }, []],
  [{ ships: [{ by: 'drone', to: { zip: 'Y' } }] }, ['ships[].to.lat client.js:8']],
  [{ ships: [{ by: 'drone', to: { lat: '2' } }] }, ['ships[].to.lat client.js:8']],
  [{ ships: [{ by: 'locker', to: 'c@d' }] }, ['ships[].to client.js:8']],
  [{ ships: [{ by: 'locker', to: null }] }, ['ships[].to client.js:8']],
  [{ ships: [{ by: 'mail', to: 'Rome' }] }, ['ships[].to client.js:8']],
  [{ ships: [{ by: 'pigeon', to: 9 }] }, ['ships[].by client.js:8']],
  [
    {
      ships: [
        { by: 'none', to: null },
        { by: 'split', to: { b: 2 } },
        { by: 'any', to: 'x' },
      ],
    },
    [],
  ],
  [{ ships: [{ by: 'courier', to: 'Rome' }] }, ['ships[].to client.js:8']],
  [{ strict: { id: 't', more: 1 } }, ['strict.more client.js:9']],
  [{ refund: { to: 'cash', fee: null, payee: null } }, []],
  [
    { refund: { to: 'card', fee: null, payee: null } },
    ['refund.fee client.js:9', 'refund.payee client.js:9', 'refund.ref client.js:9'],
  ],
  [{ "it's": 2.5 }, ["it's client.js:6"]],
  [{ buyer: { id: 'b-2' }, gift: 'none' }, []],
  [{ buyer: { name: 'Ann' }, gift: 5 }, ['buyer.id client.js:7', 'gift client.js:7']],
  [{ buyer: { id: 2 } }, ['buyer.id client.js:7']],
  [{ note: undefined }, ['note client.js:5']],
  [{ extra: {} }, ['extra.tag client.js:6']],
])('a response changed by %p', async (change, findings) => {
  expect((await replay(change)).sort()).toEqual(findings);
});

test('the loss of a field that is only maybe read can be accepted', async () => {
  expect(await replay({ extra: {} }, 'accepting.yaml')).toEqual([]);
});

test('a number inside a choice keeps its spelling', async () => {
  const text = JSON.stringify({ ...order, ships: [{ by: 'weight', to: 12 }] }).replace(':12', ':12.0');
  const baseUrl = await serve((_request, response) => response.setHeader('content-type', 'application/json').end(text));
  const paths = { config: project.path('readset.yaml'), contracts: project.path('contracts') };
  expect(await verifyAnswer({ ...paths, baseUrl })).toMatchObject({ verdict: 'yes' });
});
