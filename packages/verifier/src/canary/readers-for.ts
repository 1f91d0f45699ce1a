import type { Decoding, MessageInteraction } from '@readset/contract';
import { schemasNamed } from '@readset/rules';
import { parseSchema, type Schema } from '@readset/schema';
import type { TopicConsumer } from './topic-consumers';

/** A consumer's interactions that decode one event type in one way. */
export interface Reader {
  consumer: string;
  own?: Schema;
  decoding: Decoding;
  eventType?: string;
  interactions: MessageInteraction[];
}

/** The readers that a writer's records go to. A consumer's only event type takes them whatever it is called. */
export function readersFor({ name: consumer, interactions }: TopicConsumer, writer: Schema | undefined): Reader[] {
  const readers: Reader[] = [];
  for (const interaction of interactions) {
    const { reader, type } = interaction.recording ?? {};
    const own = reader && parseSchema(reader.schema);
    const [decoding, eventType] = [reader?.decoding ?? 'resolve', own?.name ?? type];
    const alike = readers.find((it) => it.own === own && it.decoding === decoding && it.eventType === eventType);
    if (alike) alike.interactions.push(interaction);
    else readers.push({ consumer, own, decoding, eventType, interactions: [interaction] });
  }
  if (writer?.name === undefined || new Set(readers.map(({ eventType }) => eventType)).size === 1) return readers;
  const named = readers.filter(({ eventType }) => schemasNamed(eventType, [writer]).length > 0);
  return named.length > 0 ? named : readers.filter(({ eventType }) => eventType === undefined);
}
