import type { Mismatch } from '../format';
import { PairSet } from '../pair-set';
import { type MessagePair, messagePairs, pathIn, witnessIn } from './message-pairs';
import { elementOf, type ProtoMessage, type ProtoSchema } from './proto-model';
import { registryChanges } from './registry-changes';

/**
 * Confluent's verdict on the whole file, or on the message that `type` names: messages are matched by name, and so are
 * the imported ones that they use.
 */
export function incompatibilities(reader: ProtoSchema, writer: ProtoSchema): Mismatch[] {
  const found: Mismatch[] = [];
  const queue: [reader: ProtoMessage, writer: ProtoMessage][] = [];
  const queued = new PairSet<ProtoMessage>();
  let fromRoot: Map<ProtoMessage, MessagePair> | undefined;

  function enqueue(reading: ProtoMessage, written: ProtoMessage): void {
    if (queued.add(reading, written)) queue.push([reading, written]);
  }

  function matchByName(readers: ProtoMessage[], writers: ProtoMessage[]): void {
    const byName = new Map(readers.map((message) => [message.localName, message]));
    for (const written of writers.filter(({ isMapEntry }) => !isMapEntry)) {
      const reading = byName.get(written.localName);
      if (reading) enqueue(reading, written);
      else {
        const detail = `the reader has no message ${written.localName}`;
        found.push({ rule: 'message-removed', path: '', detail, writerPlace: written.place });
      }
    }
  }

  function wayTo(reading: ProtoMessage, written: ProtoMessage): MessagePair | undefined {
    const root = reader.types.get(writer.root.label);
    fromRoot ??= new Map(
      messagePairs(root?.kind === 'record' ? root : reader.root, writer.root)
        .reverse()
        .map((pair) => [pair.writer, pair]),
    );
    const pair = fromRoot.get(written);
    return pair?.reader === reading ? pair : undefined;
  }

  if (reader.package !== writer.package) {
    found.push({
      rule: 'package-changed',
      path: '',
      detail: `the writer's package is "${writer.package}" and the reader's is "${reader.package}"`,
      readerPlace: reader.packagePlace,
      writerPlace: writer.packagePlace,
    });
  }
  const isNarrowed = reader.source.type && writer.source.type;
  if (isNarrowed) matchByName([reader.root], [writer.root]);
  else matchByName(reader.messages, writer.messages);
  for (const [reading, written] of queue) {
    for (const { field, witness, ...change } of registryChanges(reading, written)) {
      const pair = wayTo(reading, written);
      found.push({ ...change, path: pathIn(pair, reading, field), witness: witnessIn(pair, witness) });
    }
    if (!isNarrowed) matchByName(reading.nested, written.nested);
    for (const { number, type } of written.fields) {
      const readType = reading.byNumber.get(number)?.type;
      const ours = readType?.kind === 'map' ? readType.values : readType && elementOf(readType);
      const theirs = type.kind === 'map' ? type.values : elementOf(type);
      if (ours?.kind === 'record' && theirs.kind === 'record' && ours.localName === theirs.localName)
        enqueue(ours, theirs);
    }
  }
  return found;
}
