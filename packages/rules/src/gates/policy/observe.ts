import { type Finding, formatTime } from '@readset/contract';
import { formatPlace, type Mismatch } from '@readset/schema';
import type { Uncovered } from '../../findings/comparison';
import type { VersionSummary } from '../fleet';
import { GATE_RULES, type GateRule } from '../gate-rules';
import { nameOf, UNVERSIONED } from '../versions';
import type { Observation } from './ruling';

type Facts = Omit<Observation, 'rule' | 'severity' | 'key'>;

export function observation(rule: GateRule, facts: Facts): Observation {
  const key = JSON.stringify([rule, facts.channel, facts.field, facts.interaction]);
  return { rule, severity: GATE_RULES[rule].severity, key, ...facts };
}

export function asConsumer({
  application,
  version,
}: VersionSummary): Pick<Finding, 'consumer' | 'consumerVersion'> & { consumer: string } {
  return { consumer: application, ...(version !== UNVERSIONED && { consumerVersion: version }) };
}

export function asProducer({
  application,
  version,
}: VersionSummary): Pick<Finding, 'producerVersion'> & { producer: string } {
  return { producer: application, ...(version !== UNVERSIONED && { producerVersion: version }) };
}

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

/** The sentences of the rules about deploying. Those about dropping are in `drop/`. */
export const observe = {
  topicMissing: (consumer: string, producer: string, topic: string): Observation =>
    observation('topic-missing', {
      channel: topic,
      message: `${consumer} reads ${topic}, which this version of ${producer} does not write, nor any other live producer.`,
      remedy: `Have ${producer} write ${topic}, and list it in its readset.yaml, for as long as ${consumer} reads it.`,
    }),

  typesLeft: (consumer: string, producer: string, topic: string): Observation => ({
    ...observe.topicMissing(consumer, producer, topic),
    severity: 'risk',
    message: `${consumer} reads an event type on ${topic} that this version of ${producer} does not write, nor any other live producer.`,
  }),

  producerNotLive: (consumer: VersionSummary, producer: string, environment: string): Observation =>
    observation('producer-not-live', {
      ...asConsumer(consumer),
      producer,
      environment,
      message: `${nameOf(consumer)} calls ${producer}, which is not deployed or released in ${environment}.`,
      remedy: `Deploy ${producer} first, or ask about both at once. If it is there already, run readset record-deployment ${producer}@VERSION --to ${environment}.`,
    }),

  producerUnknown: (consumer: VersionSummary, producer: string, environment: string): Observation =>
    observation('producer-unknown', {
      ...asConsumer(consumer),
      producer,
      environment,
      message: `${nameOf(consumer)} consumes from ${producer}, which is not in ${environment} and has no version on its main branch.`,
      remedy: `Check the spelling of ${producer}, then run readset publish on its main branch. If that is not main or master, name it as mainBranch in its readset.yaml.`,
    }),

  numberReused: (producer: VersionSummary, topic: string, { path, detail, writerPlace }: Mismatch): Observation => {
    return observation('number-reused', {
      ...asProducer(producer),
      channel: topic,
      field: path,
      schemaLocation: formatPlace(writerPlace),
      message: `${nameOf(producer)} gives an old field number a new meaning, so old records and old readers will misread it: ${detail}.`,
      remedy: 'Give the field a number that was never used, and reserve the old one.',
    });
  },

  replayFailed: (consumer: string, producer: VersionSummary): Observation =>
    observation('replay-failed', {
      message: `The latest replay of ${consumer}'s contract against ${nameOf(producer)} failed.`,
      remedy: `See the log of that replay in ${producer.application}'s build. A later one that passes replaces it.`,
    }),

  replayMissing: (
    consumer: string,
    producer: VersionSummary,
    gap: Omit<Uncovered, 'interaction'> & { interaction?: string },
  ): Observation =>
    observation('replay-missing', {
      channel: gap.channel,
      interaction: gap.interaction,
      message: `Nothing shows that ${nameOf(producer)} gives ${consumer} ${gap.interaction ? `"${gap.interaction}"` : gap.channel}: ${gap.detail}, and no replay has run it.`,
      remedy:
        gap.cause === 'unjudgeable'
          ? "Verify it with one of Pact's own verifiers, and publish the result to the broker."
          : `${gap.channel ? `Publish a schema for it from ${producer.application}'s readset.yaml` : "Name the message's topic in its metadata"}, or replay the contract with readset verify --base-url URL --publish.`,
    }),

  shardsMissing: (version: VersionSummary): Observation =>
    observation('shards-missing', {
      ...asConsumer(version),
      message: `${nameOf(version)} is published only in part. Shards still to come: ${version.missingShards?.join(', ')}.`,
      remedy: 'Publish every shard, then ask again.',
    }),

  contractsMissing: (version: VersionSummary, replaced: VersionSummary): Observation =>
    observation('contracts-missing', {
      ...asConsumer(version),
      message: `${nameOf(version)} has no contracts, but ${nameOf(replaced)}, which it replaces, has some.`,
      remedy: 'Run its tests before readset publish. If it really consumes nothing now, publish with --no-contracts.',
    }),

  noConsumers: (producer: string): Observation =>
    observation('no-consumers', {
      producer,
      message: `No consumer of ${producer} is known, so nothing was checked.`,
      remedy: `Check the name, and that its consumers publish from their main branches. If it has none, pass --allow-empty.`,
    }),

  nothingToCheck: (version: VersionSummary, environment: string): Observation =>
    observation('nothing-to-check', {
      ...asProducer(version),
      environment,
      message: `Nothing had to be checked: ${nameOf(version)} consumes nothing, and has no consumer in ${environment}.`,
    }),

  historyShort: (topic: string, environment: string, firstArrival: number): Observation =>
    observation('history-short', {
      channel: topic,
      environment,
      message: `The history of ${topic} in ${environment} begins at ${formatTime(firstArrival)}, so it is shorter than the topic's retention. Any older records were not checked.`,
      remedy: `If earlier versions wrote to it, record each with readset record-deployment APP@VERSION --to ${environment} --at TIME.`,
    }),

  stepWaits: (version: VersionSummary, notBefore: string, reason: Finding): Observation =>
    observation('step-waits', {
      ...asProducer(version),
      channel: reason.channel,
      field: reason.field,
      until: notBefore,
      message: `${nameOf(version)} must wait until ${formatTime(notBefore)}. ${reason.message}`,
    }),
};
