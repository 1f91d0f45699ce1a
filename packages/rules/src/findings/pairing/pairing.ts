import type { ConsumerContract, HttpInteraction, MessageInteraction, Offer, SchemaSource } from '@readset/contract';
import type { Uncovered } from '../comparison';
import { pairHttp } from '../http/pair-http';
import { pairTopic } from './pair-topic';
import type { Problem } from '../problem';
import { type Reading, type Reads, readsOf } from '../reads/reading';
import { requestChannel } from '../http/request-channel';
import { unseenReadsOf } from '../reads/unseen-reads';

/** A problem with a whole interaction, found before any field is looked at. */
export interface ChannelProblem extends Problem {
  channel: string;
  interaction?: string;
  source: SchemaSource;
}

/** Each interaction of a contract, set against what the offer sends on its channel. */
export interface Pairing {
  readings: Reading[];
  problems: ChannelProblem[];
  uncovered: Uncovered[];
  /** What is read where no schema lists the fields. */
  unlisted: { channel: string; reads: Reads }[];
  eventTypes: string[];
  channels: Set<string>;
}

export function pair(contract: ConsumerContract, offer: Offer, baseline?: Offer): Pairing {
  const pairing: Pairing = {
    readings: [],
    problems: [],
    uncovered: [],
    unlisted: [],
    eventTypes: [],
    channels: new Set(),
  };
  const isNamed = contract.producer === offer.producer;
  const byTopic = new Map<string, MessageInteraction[]>();
  const requests: HttpInteraction[] = [];

  for (const interaction of contract.interactions) {
    const topic = interaction.kind === 'message' ? interaction.topic : undefined;
    const isOffered = topic !== undefined && Object.hasOwn(offer.topics, topic);
    if (!isNamed && !isOffered) continue;
    const leave = (cause: Uncovered['cause'], detail: string): void => {
      const channel = interaction.kind === 'http' ? requestChannel(interaction) : topic;
      pairing.uncovered.push({ interaction: interaction.description, channel, cause, detail });
      if (interaction.kind === 'unsupported') return;
      for (const reads of [readsOf(interaction), unseenReadsOf(interaction, contract.interactions)]) {
        if (reads) pairing.unlisted.push({ channel: channel ?? interaction.description, reads });
      }
    };
    if (interaction.kind === 'unsupported' || interaction.unjudgeable)
      leave('unjudgeable', interaction.unjudgeable ?? '');
    else if (interaction.kind === 'http') {
      if (offer.openapi) requests.push(interaction);
      else leave('no-schema', `${offer.producer} has no OpenAPI file`);
    } else if (topic === undefined) leave('no-topic', 'the message names no topic');
    else if (!isOffered) leave('topic-not-offered', `${offer.producer} does not declare ${topic}`);
    else if (offer.topics[topic]?.schemas.length === 0)
      leave('no-schema', `${offer.producer} has no schema for ${topic}`);
    else if (!interaction.recording && interaction.body && interaction.body.kind !== 'json') {
      leave('no-schema', 'its contents are not JSON, so they list no fields');
    } else if (byTopic.has(topic)) byTopic.get(topic)?.push(interaction);
    else byTopic.set(topic, [interaction]);
  }

  for (const [topic, interactions] of byTopic) {
    const earlier = baseline && Object.hasOwn(baseline.topics, topic) ? baseline.topics[topic]?.schemas : undefined;
    pairTopic(pairing, {
      topic,
      interactions,
      isNamed,
      offered: offer.topics[topic]?.schemas ?? [],
      earlier: earlier ?? [],
    });
  }
  if (offer.openapi && requests.length > 0) pairHttp(pairing, requests, offer.openapi, baseline?.openapi);
  for (const { channel } of pairing.uncovered) if (channel) pairing.channels.add(channel);
  return pairing;
}
