import type { MessageInteraction } from '@readset/contract';
import { branchesOf, compare, decodesThroughReader, type Reading, readsOf, shapeOf, walkReads } from '@readset/rules';
import { formatOf, type Schema, type Type } from '@readset/schema';
import { avroAdmits } from './avro-admits';
import { protobufJsonAdmits } from './protobuf-json-admits';
import type { Reader } from './readers-for';
import type { Arrival } from './watch-tree';

const MISREADINGS = ['type-changed', 'value-truncated', 'meaning-changed', 'field-renumbered'] as const;

/** By path: what the schemas say of each field that a reader needs. `isText`: the records have become JSON. */
export function arrivalsOf(reader: Reader, writer: Schema, isText: boolean): Map<string, Arrival> {
  const { own, decoding, interactions } = reader;
  const arrivals = new Map<string, Arrival>();
  const note = (path: string, facts: Arrival): unknown => arrivals.set(path, { ...arrivals.get(path), ...facts });
  const { source } = writer;
  const isProtobufJson = isText && source.format === 'protobuf';
  const admits = isProtobufJson ? protobufJsonAdmits : own && formatOf(own.source.format).codec(own).admits;

  for (const interaction of interactions) {
    const reading: Reading = {
      ...readsOf(interaction),
      channel: '',
      format: source.format,
      source,
      roots: { reader: own?.root, writer: writer.root },
      resolution: own && { reader: own, writer, decoding },
      shown: new Map(),
    };
    const isResolved = decodesThroughReader(reading);
    const isUncheckedAvro = own?.source.format === 'avro' && (isText || !isResolved);
    const { fields, values } = walkReads(reading);
    for (const { need, fields: sides, objects } of fields) {
      const seen = isResolved ? sides.reader : (sides.writer ?? sides.reader);
      const isUnwritten = isResolved && !sides.writer && objects.writer.kind === 'record';
      note(need.path, {
        key: seen?.key,
        name: seen?.name,
        writerKey: sides.writer?.key,
        default: seen?.default,
        isUnwritten,
      });
    }
    for (const { need, types } of values) {
      const tags = tagsOf(isResolved ? types.reader : types.writer, isText && source.format === 'avro');
      if (tags) note(need.path, { tags });
      if (!types.reader) continue;
      const branches = branchesOf(types.reader);
      note(need.path, {
        shapes: branches.map(shapeOf),
        isEnum: branches.some(({ kind }) => kind === 'enum'),
        admits: isUncheckedAvro ? avroAdmits(branches, isResolved) : admits?.bind(undefined, types.reader),
      });
    }
  }

  if (!isText) for (const [path, misreading] of misreadingsOf(reader, writer)) note(path, { misreading });
  return arrivals;
}

/** Avro's JSON encoding wraps every union. */
function tagsOf(type: Type | undefined, isAvroJson: boolean): string[] | undefined {
  if (type?.kind !== 'union') return undefined;
  return type.tags ?? (isAvroJson ? type.branches.map(({ label }) => label.replace(/[< (].*/, '')) : undefined);
}

function misreadingsOf({ consumer, interactions }: Reader, { source }: Schema): [string, Arrival['misreading']][] {
  const [producer, topic] = ['', 'canary'];
  const onTopic = interactions.map((interaction): MessageInteraction => ({ ...interaction, topic }));
  const offer = { producer, topics: { [topic]: { schemas: [source] } } };
  return compare({ consumer, producer, interactions: onTopic }, offer).detections.flatMap((detection) => {
    const rule = MISREADINGS.find((known) => known === detection.rule);
    return rule && detection.severity === 'break'
      ? [[detection.field ?? '', { rule, message: detection.message }]]
      : [];
  });
}
