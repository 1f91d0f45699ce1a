// A process of its own, since Pact's verifier prints from native code. It sends its parent a verdict for every row.
import { createRequire } from 'node:module';
import { once } from '../once.mjs';
import { USUAL } from '../orders.mjs';
import { bytesOf, sampleOf } from '../producer.mjs';
import { ROWS } from '../suites.mjs';
import { withApi } from '../with-api.mjs';
import { STATES, writePact } from './write-pact.mjs';

const { Verifier } = createRequire(import.meta.url)('@pact-foundation/pact');
const [folder] = process.argv.slice(2);
const forEachState = (make) =>
  Object.fromEntries(Object.entries(STATES).map(([state, order]) => [state, () => make(order)]));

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
    if (suite.format !== 'OpenAPI') {
      return verifies(file, { messageProviders: forEachState(async (order) => sampleOf(suite, change, order)) });
    }
    let current = USUAL;
    const stateHandlers = forEachState(async (order) => void (current = order));
    const serve = () => bytesOf(suite, change, current);
    return withApi(change, serve, (providerBaseUrl) => verifies(file, { providerBaseUrl, stateHandlers }));
  },
  ({ change }, file) => `${change.id} ${file}`,
);

const verdicts = [];
for (const row of ROWS) {
  const passesIn = async (style) => passes(row, await pactFor(row, style, folder));
  verdicts.push({ 'Pact, trimmed': await passesIn('trimmed'), 'Pact, pasted': await passesIn('pasted') });
}
process.send(verdicts, () => process.exit());
