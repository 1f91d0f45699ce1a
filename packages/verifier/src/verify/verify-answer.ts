import { existsSync } from 'node:fs';
import { BrokerClient, currentBranch, currentVersion, knownVersion, splitVersion } from '@readset/client';
import {
  type ApplicationVersion,
  DEFAULT_CONTRACTS,
  mergeContracts,
  ReadsetError,
  readContracts,
  type VerifyAnswer,
  type VerifyQuestion,
} from '@readset/contract';
import { replaySettings } from '../replay/replay-settings';
import { checkOptionNames } from './check-option-names';
import { brokerSource, folderSource } from './contract-source';
import { ownConfig } from './own-config';
import type { VerifyOptions } from './verify-options';

/** A folder holds one version of each consumer, so there the version may be left out. */
function namedConsumer(text: string, needsVersion: boolean): ApplicationVersion {
  const { application, version = '' } = splitVersion(text);
  if (version || !needsVersion) return { application, version };
  throw new ReadsetError('usage', `--consumer needs APP@VERSION, and got "${text}".`);
}

/** `readset verify` as a function. It resolves whatever the verdict; in a test, use `verifyProducer`. */
export async function verifyAnswer(options: VerifyOptions = {}): Promise<VerifyAnswer> {
  checkOptionNames(options);
  const settings = replaySettings(options);
  const url = options.broker ?? process.env.READSET_BROKER_URL;
  const needsBroker = options.contracts === undefined || options.publish;
  const broker =
    url && needsBroker
      ? new BrokerClient({ url, token: options.token ?? process.env.READSET_BROKER_TOKEN })
      : undefined;
  if (options.publish && !(settings && broker)) {
    throw new ReadsetError(
      'usage',
      "--publish records a replay's results in the broker, so it needs --base-url and --broker.",
    );
  }
  if (!broker && options.contracts === undefined && !existsSync(DEFAULT_CONTRACTS)) {
    throw new ReadsetError(
      'usage',
      'Say where the contracts are: --broker URL, READSET_BROKER_URL or --contracts DIR.',
    );
  }

  const folders = [options.contracts ?? DEFAULT_CONTRACTS].flat();
  const local =
    broker && options.contracts === undefined
      ? undefined
      : mergeContracts(folders.flatMap((folder) => readContracts(folder)));
  const source = local ? folderSource(local) : brokerSource(broker as BrokerClient);
  const version = options.version ?? (options.publish ? currentVersion() : broker && knownVersion());
  const { offer, accept, against } = ownConfig(options, local);
  const named = [options.consumer ?? []].flat().map((text) => namedConsumer(text, !local));
  const consumers = broker && !local ? await Promise.all(named.map((each) => broker.fullVersion(each))) : named;
  const question: VerifyQuestion = {
    offer,
    accept,
    against,
    version,
    allowEmpty: options.allowEmpty,
    ...(consumers.length > 0 && { consumers }),
  };
  if (!settings) return source.ask(question);

  const { replayedAnswer } = require('./replayed-answer') as typeof import('./replayed-answer');
  const { answer, replays } = await replayedAnswer(source, question, settings);
  if (options.publish && broker && version) {
    // One with schemas joins its branch when it publishes them. Before that it would hide the last head's schemas.
    const hasSchemas = offer.openapi !== undefined || Object.keys(offer.topics).length > 0;
    const branch = hasSchemas ? undefined : currentBranch(options.branch);
    const subject = { producer: offer.producer, producerVersion: version, branch };
    for (const replay of replays) await broker.publishReplay({ ...replay, ...subject });
  }
  return answer;
}
