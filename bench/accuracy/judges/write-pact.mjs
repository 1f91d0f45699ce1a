import { createRequire } from 'node:module';
import { join } from 'node:path';
import { sampleOf } from '../producer.mjs';
import { consumerCode } from '../projects.mjs';

const require = createRequire(import.meta.url);
const { MatchersV3, MessageConsumerPact, PactV3, synchronousBodyHandler } = require('@pact-foundation/pact');

/** Each example is a provider state. */
export const statesOf = ({ subject, control }) =>
  Object.entries(subject.examples).filter(([, { type }]) => control.types.includes(type));

export const jsonSampleOf = (suite, change, event) => JSON.parse(JSON.stringify(sampleOf(suite, change, event)));

/** Runs the consumer's tests with Pact, and returns the pact file. */
export async function writePact(row, style, folder) {
  const { suite, consumer } = row;
  const dir = join(folder, `pacts-${suite.control.id}-${style}`);
  const names = { consumer, provider: 'checkout', dir, logLevel: 'error' };
  const { handle, client, exchanges } = consumerCode(row, folder);
  const exampleOf = suite.subject.pactStyles(MatchersV3, consumer)[style];
  for (const [state, event] of statesOf(suite)) {
    const body = MatchersV3.like(exampleOf(jsonSampleOf(suite, suite.control, event), event.type));
    if (suite.format === 'OpenAPI') {
      const pact = new PactV3(names);
      for (const [description, [request, response]] of Object.entries(exchanges(MatchersV3, event, body))) {
        pact.given(state).uponReceiving(`${description}, for ${state}`).withRequest(request).willRespondWith(response);
      }
      await pact.executeTest(({ url }) => client(url, event, handle));
    } else {
      await new MessageConsumerPact(names)
        .expectsToReceive(state)
        .withContent(body)
        .withMetadata({ type: event.type })
        .verify(synchronousBodyHandler((content) => handle(content, event.type)));
    }
  }
  return join(dir, `${consumer}-checkout.json`);
}
