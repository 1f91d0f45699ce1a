import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { currentBranch, currentVersion, defaultBranch } from '@readset/client';
import {
  configIn,
  type ConsumerContract,
  DEFAULT_CONFIG,
  DEFAULT_CONTRACTS,
  listed,
  pactDocument,
  type Publication,
  readContracts,
  ReadsetError,
} from '@readset/contract';
import { refuseStale } from './refuse-stale';

const PACTS_FOLDER = 'pacts';

export interface PublicationFlags {
  application?: string;
  version?: string;
  branch?: string;
  /** False after `--no-contracts`. */
  contracts?: string | false;
  config?: string;
  shard?: Publication['shard'];
}

/** What the application in the working directory has. A default path may be missing; one that was named may not. */
export async function gatherPublication(flags: PublicationFlags): Promise<Publication> {
  const configFile = flags.config ?? configIn('.');
  const folder = flags.contracts || defaultFolder(configFile);
  const config = configFile ? (await import('@readset/verifier')).readConfig(configFile) : undefined;
  // A folder that is named may have been kept from an earlier version on purpose.
  const found = folder ? readContracts(folder, flags.contracts ? undefined : refuseStale(folder)) : [];

  const application = flags.application ?? config?.application ?? onlyConsumer(found, flags, folder);
  if (config?.application && config.application !== application) {
    throw new ReadsetError('usage', `${configFile} belongs to ${config.application}, not to ${application}.`);
  }
  const own = ownContracts(found, application, flags, folder);
  const branch = currentBranch(flags.branch);

  return {
    application,
    version: flags.version ?? currentVersion(),
    branch,
    mainBranch: config?.mainBranch ?? (branch === defaultBranch() ? branch : undefined),
    shard: flags.shard,
    contracts: own.map((contract) => pactDocument(contract)),
    noContracts: flags.contracts === false || undefined,
    offer: config?.offer,
    accept: config?.accept,
  };
}

/** A contract that is left out by mistake would protect nobody, so the others in the folder need a reason to be there. */
function ownContracts(
  found: ConsumerContract[],
  application: string,
  flags: PublicationFlags,
  folder?: string,
): ConsumerContract[] {
  const own = found.filter(({ consumer }) => consumer === application);
  if (flags.contracts === false && own.length > 0) {
    throw new ReadsetError('usage', `--no-contracts was given, but ${folder} has some. Delete them if they are stale.`);
  }
  const isKeptForVerify = ({ producer }: ConsumerContract): boolean =>
    producer === application && (!flags.contracts || own.length > 0);
  const stranger = found.find((contract) => contract.consumer !== application && !isKeptForVerify(contract));
  if (!stranger || (flags.application && own.length > 0)) return own;
  throw new ReadsetError(
    'bad-input',
    `${folder} has a contract of ${stranger.consumer}, but this application is ${application}. ` +
      'Publish each application from its own folder, or choose one consumer of a shared folder with --application.',
  );
}

/** A suite that was moved over from Pact often keeps its `dir`, and its contracts must not be left behind. */
function defaultFolder(configFile = '.'): string | undefined {
  const usual = [join(dirname(configFile), DEFAULT_CONTRACTS), DEFAULT_CONTRACTS].find((path) => existsSync(path));
  if (usual || !existsSync(PACTS_FOLDER)) return usual;
  const isRecorded = readContracts(PACTS_FOLDER).some(({ interactions }) => interactions.some((it) => it.recording));
  return isRecorded ? PACTS_FOLDER : undefined;
}

function onlyConsumer(contracts: ConsumerContract[], { shard }: PublicationFlags, folder = DEFAULT_CONTRACTS): string {
  const [consumer, ...others] = new Set(contracts.map((contract) => contract.consumer));
  if (consumer === undefined) {
    const otherwise = shard ? 'this shard ran none, add' : 'it consumes nothing, add --no-contracts';
    throw new ReadsetError(
      'usage',
      `There is nothing to publish: no contracts in ${folder}, and no ${DEFAULT_CONFIG} that names this application.\n` +
        `Run the consumer's tests first. If ${otherwise} --application NAME.`,
    );
  }
  if (others.length === 0) return consumer;
  const consumers = listed([consumer, ...others]);
  throw new ReadsetError('usage', `${folder} has contracts of ${consumers}. Choose one with --application.`);
}
