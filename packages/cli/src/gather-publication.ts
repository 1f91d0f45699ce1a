import { existsSync } from 'node:fs';
import { currentBranch, currentVersion } from '@readset/client';
import { type ConsumerContract, type Publication, pactDocument, ReadsetError, readContracts } from '@readset/contract';
import { DEFAULT_CONFIG, readConfig } from '@readset/verifier';
import { listed } from './reports/wording';

export interface PublicationFlags {
  application?: string;
  version?: string;
  branch?: string;
  /** False after `--no-contracts`. */
  contracts?: string | false;
  config?: string;
  shard?: Publication['shard'];
}

const DEFAULT_CONTRACTS = 'contracts';

/** What the application in the working directory has. A default path may be missing; one that was named may not. */
export function gatherPublication(flags: PublicationFlags): Publication {
  const configFile = flags.config ?? ifPresent(DEFAULT_CONFIG);
  const folder = flags.contracts || ifPresent(DEFAULT_CONTRACTS);
  const config = configFile ? readConfig(configFile) : undefined;
  const found = folder ? readContracts(folder) : [];

  const application = flags.application ?? config?.application ?? onlyConsumer(found, folder);
  if (config?.application && config.application !== application) {
    throw new ReadsetError('usage', `${configFile} belongs to ${config.application}, not to ${application}.`);
  }
  const own = found.filter(({ consumer }) => consumer === application);
  // A producer may keep its consumers' contracts for `verify`. Any other stranger may be a misspelt name.
  const stranger = found.find(({ consumer, producer }) => consumer !== application && producer !== application);
  if (stranger && !(flags.application && own.length > 0)) {
    throw new ReadsetError(
      'bad-input',
      `${folder} has a contract of ${stranger.consumer}, but this application is ${application}. ` +
        'Make the names agree, or choose one consumer of a shared folder with --application.',
    );
  }
  if (flags.contracts === false && own.length > 0) {
    throw new ReadsetError('usage', `--no-contracts was given, but ${folder} has some. Delete them if they are stale.`);
  }

  return {
    application,
    version: flags.version ?? currentVersion(),
    branch: flags.branch ?? currentBranch(),
    mainBranch: config?.mainBranch,
    shard: flags.shard,
    contracts: own.map((contract) => pactDocument(contract)),
    noContracts: flags.contracts === false || undefined,
    offer: config?.offer,
    accept: config?.accept,
  };
}

function ifPresent(path: string): string | undefined {
  return existsSync(path) ? path : undefined;
}

function onlyConsumer(contracts: ConsumerContract[], folder = DEFAULT_CONTRACTS): string {
  const [consumer, ...others] = new Set(contracts.map((contract) => contract.consumer));
  if (consumer === undefined) {
    throw new ReadsetError(
      'usage',
      `There is nothing to publish: no contracts in ${folder}, and no ${DEFAULT_CONFIG} that names this application.\n` +
        "Run the consumer's tests first. If it consumes nothing, add --no-contracts --application NAME.",
    );
  }
  if (others.length === 0) return consumer;
  const consumers = listed([consumer, ...others]);
  throw new ReadsetError('usage', `${folder} has contracts of ${consumers}. Choose one with --application.`);
}
