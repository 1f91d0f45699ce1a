import { type ConsumerContract, type MessageInteraction, ReadsetError, unknownName } from '@readset/contract';

/** One consumer's interactions on a topic, with whichever producers. */
export interface TopicConsumer {
  name: string;
  topic?: string;
  /** Those with contents. */
  interactions: MessageInteraction[];
  handlesTombstones: boolean;
}

/** The consumers of the topic that was named, or else of the only one. */
export function topicConsumers(contracts: ConsumerContract[], named: string | undefined): TopicConsumer[] {
  const messages = contracts.flatMap(({ consumer, interactions }) =>
    interactions.flatMap((interaction) => (interaction.kind === 'message' ? { consumer, interaction } : [])),
  );
  if (messages.length === 0) {
    throw new ReadsetError('usage', 'These contracts expect no message, so there is nothing to decode records with.');
  }
  const topics = [...new Set(messages.flatMap(({ interaction }) => interaction.topic ?? []))].sort();
  if (named === undefined && topics.length > 1) {
    throw new ReadsetError('usage', `Say with --topic where the records are from: ${topics.join(', ')}.`);
  }
  if (named !== undefined && topics.length > 0 && !topics.includes(named)) {
    throw unknownName('topic in these contracts', named, topics);
  }

  const topic = named ?? topics[0];
  const consumers = new Map<string, TopicConsumer>();
  for (const { consumer: name, interaction } of messages) {
    // Another library's messages often name no topic.
    if (topics.length > 0 && interaction.topic !== topic) continue;
    refuseIncomplete(name, interaction);
    const consumer = consumers.get(name) ?? { name, topic, interactions: [], handlesTombstones: false };
    consumers.set(name, consumer);
    if (interaction.recording?.tombstone) consumer.handlesTombstones = true;
    else consumer.interactions.push(interaction);
  }
  return [...consumers.values()];
}

function refuseIncomplete(consumer: string, { recording, body, description }: MessageInteraction): void {
  const test = `${consumer}'s test "${description}"`;
  if (recording?.failed) {
    throw new ReadsetError('bad-input', `${test} failed, so its reads are incomplete. Make it pass first.`);
  }
  if (!recording && body && body.kind !== 'json') {
    throw new ReadsetError(
      'bad-input',
      `${test} lists no fields, since its message is not JSON. Record it with Readset.`,
    );
  }
}
