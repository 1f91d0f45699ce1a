import type { ConsumerContract, Offer, OfferedTopic } from '@readset/contract';
import { parseSchema } from '@readset/schema';

/** The consumer's own schemas as an offer: the baseline of a producer that has none. Empty where it has no schema. */
export function ownOffers({ producer, interactions }: ConsumerContract): Offer[] {
  const topics = new Map<string, OfferedTopic>();
  for (const interaction of interactions) {
    const source = interaction.recording?.reader?.schema;
    if (interaction.kind !== 'message' || interaction.topic === undefined || !source) continue;
    const { schemas } = topics.get(interaction.topic) ?? { schemas: [] };
    const { name } = parseSchema(source);
    if (!schemas.some((other) => parseSchema(other).name === name))
      topics.set(interaction.topic, { schemas: [...schemas, source] });
  }
  return topics.size > 0 ? [{ producer, topics: Object.fromEntries(topics) }] : [];
}
