import { listed, ReadsetError, unknownName } from '@readset/contract';
import type { VerifyOptions } from './verify-options';

/** Each option, with what Pact's `Verifier` calls it, where that differs. */
const PACTS_NAMES: Record<keyof VerifyOptions, string[]> = {
  config: [],
  producer: ['provider'],
  contracts: ['pactUrls'],
  against: [],
  consumer: [],
  broker: ['pactBrokerUrl'],
  token: ['pactBrokerToken'],
  publish: ['publishVerificationResult'],
  version: ['providerVersion'],
  branch: ['providerVersionBranch', 'providerBranch'],
  allowEmpty: [],
  baseUrl: ['providerBaseUrl'],
  stateUrl: ['providerStatesSetupUrl'],
  messageUrl: [],
  headers: ['customProviderHeaders'],
  requestFilter: [],
  timeout: [],
  concurrency: [],
  stateHandlers: [],
  messageProviders: [],
  beforeEach: [],
  afterEach: [],
  onProgress: [],
};

const NEEDLESS_FROM_PACT = [
  'consumerVersionSelectors',
  'consumerVersionTags',
  'providerVersionTags',
  'enablePending',
  'includeWipPactsSince',
  'logLevel',
];

/** A misspelt `baseUrl` would otherwise turn the replay off, and the answer could still be yes. */
export function checkOptionNames(options: VerifyOptions): void {
  const strangers = Object.keys(options).filter((name) => !Object.hasOwn(PACTS_NAMES, name));
  const [first] = strangers;
  if (first === undefined) return;
  const steps = strangers.flatMap((name) => {
    const [ours] = Object.entries(PACTS_NAMES).find(([, theirs]) => theirs.includes(name)) ?? [];
    if (ours) return `write ${ours} for ${name}`;
    return NEEDLESS_FROM_PACT.includes(name) ? `leave ${name} out` : [];
  });
  if (steps.length === 0) throw unknownName('option of verifyProducer', first, Object.keys(PACTS_NAMES));
  throw new ReadsetError('unknown-name', `Some of these options are those of Pact's Verifier. Here, ${listed(steps)}.`);
}
