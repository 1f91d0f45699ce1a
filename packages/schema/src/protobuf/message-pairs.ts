import { childPath, EACH_ITEM, EACH_VALUE, formatPath, type Json, type PathStep } from '@readset/contract';
import type { RouteStep } from '../model';
import { PairSet } from '../pair-set';
import { witnessFor } from '../witness';
import { elementOf, type ProtoField, type ProtoMessage } from './proto-model';

/** Decoders refuse a message that is nested more deeply, so a longer way to a field helps nobody. */
const LONGEST_WAY = 100;

/** A writer's message that a reader's message decodes, and the shortest way to it. */
export interface MessagePair {
  reader: ProtoMessage;
  writer: ProtoMessage;
  depth: number;
  via?: { outer: MessagePair; reader: ProtoField; writer: ProtoField };
}

/** Each pair that field numbers lead to, once, however many paths it has. A map's entry is a message here. */
export function messagePairs(reader: ProtoMessage, writer: ProtoMessage): MessagePair[] {
  const pairs: MessagePair[] = [{ reader, writer, depth: 0 }];
  const met = new PairSet<ProtoMessage>();
  met.add(reader, writer);
  for (const outer of pairs) {
    for (const field of outer.reader.fields) {
      const written = outer.writer.byNumber.get(field.number);
      if (!written || written.delimited !== field.delimited) continue;
      const [reader, writer] = [elementOf(field.type), elementOf(written.type)];
      if (reader.kind !== 'record' || writer.kind !== 'record' || !met.add(reader, writer)) continue;
      pairs.push({ reader, writer, depth: outer.depth + 1, via: { outer, reader: field, writer: written } });
    }
  }
  return pairs;
}

/** The path of a field of the pair. Where there is no way to it from the root, its message's name stands in. */
export function pathIn(pair: MessagePair | undefined, message: ProtoMessage, field: ProtoField): string {
  if (!pair || pair.depth > LONGEST_WAY) return `${message.localName}.${field.key}`;
  const stepTo = (outer: MessagePair, { key, number }: ProtoField): PathStep[] =>
    !outer.reader.isMapEntry ? [key] : number === 2 ? [EACH_VALUE] : [];
  const steps: PathStep[] = [];
  for (let via = pair.via; via; via = via.outer.via) {
    const item: PathStep[] = via.reader.type.kind === 'list' ? [EACH_ITEM] : [];
    steps.unshift(...stepTo(via.outer, via.reader), ...item);
  }
  return stepTo(pair, field).reduce(childPath, formatPath(steps));
}

/** A smallest root message that holds `value`, a message of the pair's writer. */
export function witnessIn(pair: MessagePair | undefined, value: Json | undefined): Json | undefined {
  if (!pair || pair.depth > LONGEST_WAY) return value;
  let whole = value;
  for (let via = pair.via; via && whole !== undefined; via = via.outer.via) {
    const { type } = via.writer;
    const route: RouteStep[] = [{ field: via.writer }];
    if (type.kind === 'map') {
      const { key = witnessFor(type.keys), value = witnessFor(type.values) } = whole as { key?: string; value?: Json };
      whole = value === undefined ? undefined : { [String(key as string)]: value };
    } else if (type.kind === 'list') route.push('item');
    whole = whole === undefined ? undefined : witnessFor(via.outer.writer, route, whole);
  }
  return whole;
}
