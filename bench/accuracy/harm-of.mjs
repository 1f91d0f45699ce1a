import { inspect, isDeepStrictEqual } from 'node:util';
import { once } from './once.mjs';
import { meantBy, sentBy } from './producer.mjs';
import { consumerCode } from './projects.mjs';
import { withApi } from './with-api.mjs';

const decoderFor = once(
  ({ suite, change, decoder }, type, decoders) => decoders[decoder](suite.control.text, change.text, type),
  ({ change, decoder }, type) => `${change.id} ${decoder} ${type}`,
);

async function resultOf(row, event, { type, bytes }, { handle, client, decoders }) {
  const { suite, change, decoder } = row;
  if (decoder === 'fetch') {
    return withApi(
      suite,
      change,
      () => bytes,
      (url) => client(url, event, handle),
    );
  }
  // A consumer decodes only the types that it knows.
  return handle(suite.control.types.includes(type) ? decoderFor(row, type, decoders)(bytes) : undefined, type);
}

/**
 * The truth. The new producer sends each event, and the consumer decodes and handles it. It is harmed if it throws, if
 * its result has a hole in it, or if that result differs from the one for the event itself.
 */
export async function harmOf(row, folder) {
  const { suite, change } = row;
  const code = consumerCode(row, folder);
  const { samples } = suite.subject;
  const { also = [], sells = () => true } = change;
  const usual = samples.filter((event) => suite.control.types.includes(event.type) && sells(event));
  for (const event of [...usual, ...also.map((facts) => ({ ...samples[0], ...facts }))]) {
    const sent = sentBy(suite, change, event);
    try {
      const result = await resultOf(row, event, sent, code);
      const expected = code.handle(meantBy(suite, event), event.type);
      const wrong = Object.keys(expected).find(
        (key) => !isDeepStrictEqual(result[key], expected[key]) || /undefined|null|NaN/.test(inspect(result[key])),
      );
      if (wrong) return `${wrong} is ${inspect(result[wrong], { breakLength: Infinity })}`;
    } catch (error) {
      return `throws ${error.name}`;
    }
  }
  return undefined;
}
