// A process of its own, since Pact's verifier prints from native code. It sends its parent a verdict for every row.
import { createRequire } from 'node:module';
import { once } from '../once.mjs';
import { sentBy } from '../producer.mjs';
import { ROWS } from '../suites.mjs';
import { withApi } from '../with-api.mjs';
import { jsonSampleOf, statesOf, writePact } from './write-pact.mjs';

const { providerWithMetadata, Verifier } = createRequire(import.meta.url)('@pact-foundation/pact');
const [folder] = process.argv.slice(2);

const pactFor = once(writePact, ({ suite, consumer }, style) => `${suite.format} ${consumer} ${style}`);

function verifies(file, options) {
  const verifier = new Verifier({ provider: 'checkout', pactUrls: [file], logLevel: 'error', ...options });
  return verifier.verifyProvider().then(
    () => true,
    (error) => (/mismatch|failed/i.test(error.message) ? false : Promise.reject(error)),
  );
}

const passes = once(
  ({ suite, change }, file) => {
    const { sells = () => true } = change;
    const states = statesOf(suite);
    // A producer that can no longer make an example has nothing to give the verifier.
    if (!states.every(([, event]) => sells(event))) return false;
    const forEachState = (make) => Object.fromEntries(states.map(([state, event]) => [state, make(event)]));
    if (suite.format !== 'OpenAPI') {
      const providerOf = (event) =>
        providerWithMetadata(async () => jsonSampleOf(suite, change, event), {
          type: sentBy(suite, change, event).type,
        });
      return verifies(file, { messageProviders: forEachState(providerOf) });
    }
    let current;
    const stateHandlers = forEachState((event) => async () => void (current = event));
    const serve = () => sentBy(suite, change, current).bytes;
    return withApi(suite, change, serve, (providerBaseUrl) => verifies(file, { providerBaseUrl, stateHandlers }));
  },
  ({ change }, file) => `${change.id} ${file}`,
);

const verdicts = [];
for (const row of ROWS) {
  const passesIn = async (style) => passes(row, await pactFor(row, style, folder));
  verdicts.push({ 'Pact, trimmed': await passesIn('trimmed'), 'Pact, pasted': await passesIn('pasted') });
}
process.send(verdicts, () => process.exit());
