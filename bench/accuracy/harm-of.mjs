import { createRequire } from 'node:module';
import { inspect, isDeepStrictEqual } from 'node:util';
import { once } from './once.mjs';
import { ORDERS, USUAL } from './orders.mjs';
import { bytesOf } from './producer.mjs';
import { withApi } from './with-api.mjs';

const require = createRequire(import.meta.url);
const processOrder = require('./consumers/client.cjs');
const decoders = require('./consumers/decoders.cjs');

const decoderFor = once(
  ({ suite, change, decoder }) => decoders[decoder](suite.control.text, change.text),
  ({ change, decoder }) => `${change.id} ${decoder}`,
);

/**
 * The truth. The new producer sends each order, and the consumer decodes and handles it. It is harmed if it throws, if
 * its result has a hole in it, or if that result differs from the one for the order itself.
 */
export async function harmOf(row) {
  const { suite, change, decoder, consumer } = row;
  const handle = require(`./consumers/${consumer}.cjs`);
  const { also = [], sells = () => true } = change;
  for (const order of [...ORDERS.filter(sells), ...also.map((facts) => ({ ...USUAL, ...facts }))]) {
    const bytes = bytesOf(suite, change, order);
    try {
      const result =
        decoder === 'fetch'
          ? await withApi(
              change,
              () => bytes,
              (url) => processOrder(url, order.orderId, handle),
            )
          : handle(decoderFor(row)(bytes));
      const expected = handle(order);
      const wrong = Object.keys(expected).find(
        (key) => !isDeepStrictEqual(result[key], expected[key]) || /undefined|null|NaN/.test(inspect(result[key])),
      );
      if (wrong) return `${wrong} is ${inspect(result[wrong])}`;
    } catch (error) {
      return `throws ${error.name}`;
    }
  }
  return undefined;
}
