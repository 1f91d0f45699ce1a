import type { MessageInteraction, SchemaSource } from '@readset/contract';
import { parseSchema, type Schema } from '@readset/schema';
import { eventTypesOf, schemasFitting, schemasNamed, schemasResembling } from './match-event-types';
import type { Pairing } from './pairing';
import { noteShown, type Reads, readsOf, type Shown } from '../reads/reading';
import { unseenReadsOf } from '../reads/unseen-reads';

interface Topic {
  topic: string;
  interactions: MessageInteraction[];
  /** The contract names this producer, rather than another that writes the topic. */
  isNamed: boolean;
  offered: SchemaSource[];
  earlier: SchemaSource[];
}

const titleOf = (schema: Schema): string => schema.name ?? schema.source.main;

export function pairTopic(pairing: Pairing, { topic: channel, interactions, isNamed, offered, earlier }: Topic): void {
  const expected = interactions.map((interaction) => {
    const { reader, type, tombstone } = interaction.recording ?? {};
    const own = reader && parseSchema(reader.schema);
    const unseen = unseenReadsOf(interaction, interactions);
    return { interaction, own, name: own?.name ?? type, tombstone, unseen, reads: unseen ?? readsOf(interaction) };
  });
  const names = new Set(expected.flatMap(({ name }) => name ?? []));
  // A consumer with one schema of its own decodes everything on the topic with it.
  const goesByType = names.size > 1 || expected.every(({ own }) => !own);
  const [writers = [], befores = []] = [offered, earlier].map((sources) =>
    sources.map(parseSchema).flatMap((schema) => (goesByType ? eventTypesOf(schema, names) : schema)),
  );
  const shownByWriter = new Map<Schema, Map<string, Shown>>();
  const tested = new Set<Schema>();
  const resembled = new Set<Schema>();
  pairing.channels.add(channel);

  /** A topic's only type is the one that the consumer means, whatever it is called, unless it means another. */
  function writersFor(name: string | undefined, reads: Reads, aliases: string[] = []): Schema[] {
    const isAlone = writers.length === 1 && befores.length <= 1;
    if (name !== undefined) {
      const named = [...new Set([name, ...aliases].flatMap((each) => schemasNamed(each, writers)))];
      return named.length === 0 && isAlone && isNamed && (names.size === 1 || writers[0]?.root.kind === 'union')
        ? writers
        : named;
    }
    if (isAlone && isNamed) return writers;
    return writersPicked((schemas) => schemasFitting(reads.need, schemas));
  }

  /** A pick by fields goes by the baseline, since the change may have taken those fields away. */
  function writersPicked(pick: (schemas: Schema[]) => Schema[]): Schema[] {
    const meant = pick(befores).flatMap((before) => writers.filter((writer) => titleOf(writer) === titleOf(before)));
    return meant.length > 0 ? meant : pick(writers);
  }

  /** A consumer's only schema may have a name that no producer uses. Its reads still hold the types that it resembles. */
  function lookalikesOf(own: Schema | undefined): Schema[] {
    // A newcomer to the topic is measured against the consumer's own schema, whose name it never used.
    const used = befores.filter((before) => isNamed || before !== own);
    if (!own || names.size > 1 || schemasNamed(own.name, used).length > 0) return [];
    return writersPicked((schemas) => schemasResembling(own, schemas));
  }

  for (const { interaction, own, name, tombstone, unseen, reads } of expected) {
    const showsType = !tombstone || own !== undefined;
    if (!showsType && !unseen) continue;
    const meant = unseen && name === undefined ? writers : writersFor(name, reads, own?.aliases);
    const matched = meant.length > 0 ? meant : lookalikesOf(own);
    const [first] = offered;
    if (matched.length === 0 && showsType && isNamed && first) {
      const detail = `reads ${name ?? `"${reads.interaction}"`}, but the producer writes no such event type`;
      const facts = {
        rule: 'event-type-missing',
        path: '',
        instance: name ?? reads.interaction,
        producersAlone: true,
        detail,
      } as const;
      pairing.problems.push({ ...facts, channel, interaction: reads.interaction, source: first });
    }
    for (const writer of matched) {
      const { source } = writer;
      const shown = noteShown(shownByWriter.get(writer) ?? new Map<string, Shown>(), reads);
      shownByWriter.set(writer, shown);
      if (showsType) (meant.length > 0 ? tested : resembled).add(writer);
      const isOnlyType = writers.length === 1 && befores.length === 1;
      const before = isOnlyType ? befores[0] : befores.find((other) => titleOf(other) === titleOf(writer));
      const decodedAs = (own ?? before ?? writer).source.format;
      if (decodedAs !== source.format) {
        const detail = `decodes ${decodedAs}, but the producer writes ${source.format}`;
        pairing.problems.push({ rule: 'format-changed', path: '', detail, channel, source, place: writer.root.place });
        continue;
      }
      const reader = own ?? (interaction.recording || source.format === 'json-schema' ? undefined : before);
      pairing.readings.push({
        channel,
        source,
        shown,
        format: source.format,
        variant: before && befores.length > 1 ? titleOf(before) : undefined,
        roots: { reader: reader?.root, before: before?.root, writer: writer.root },
        otherTypes: [...befores, ...writers]
          .filter((other) => other !== before && other !== writer)
          .map(({ root }) => root),
        resolution: reader && { reader, writer, decoding: interaction.recording?.reader?.decoding ?? 'resolve' },
        ...reads,
      });
    }
  }

  if (expected.every(({ tombstone }) => tombstone)) return;
  for (const writer of writers) {
    const eventType = `${channel} ${titleOf(writer)}`;
    if (tested.has(writer)) pairing.eventTypes.push(eventType);
    else {
      const detail = `has no test for ${titleOf(writer)}, which the producer writes to this topic`;
      const facts = { rule: 'event-type-unknown', path: '', instance: titleOf(writer), detail, eventType } as const;
      const isLookalike = resembled.has(writer) || undefined;
      pairing.problems.push({ ...facts, isLookalike, channel, source: writer.source, place: writer.root.place });
    }
  }
}
