import type { MessageInteraction } from '@readset/contract';
import { formatOf } from '@readset/schema';
import { arrivalsOf } from './arrivals-of';
import type { Position } from './canary-answer';
import { type Cause, decoderFor } from './decoder-for';
import { discriminatorOf } from './discriminator-of';
import { type Inspection, inspectRecord, type Sighting } from './inspect-record';
import { likenessTo } from './likeness-to';
import type { Reader } from './readers-for';
import { type Arrival, type Watch, watchTree } from './watch-tree';
import type { Writer } from './writer';

export interface Trial {
  cause: Cause;
  /** The higher, the more a record looks like this reader's event type. */
  likeness(bytes: Buffer): number;
  /** False if the record can't be decoded. */
  run(bytes: Buffer, position: Position): boolean;
}

export type Report = (sighting: Sighting, watch: Watch, position: Position) => void;

/** Prepares, once, all that is needed to try one writer's records on one reader. */
export function trialOf(reader: Reader, writer: Writer, report: Report): Trial {
  const { decode, schema, isText, cause } = decoderFor(reader, writer);
  if (!decode) return { cause, likeness: () => -Infinity, run: () => false };
  const format = schema?.source.format ?? 'json-schema';
  const arrivals = schema ? arrivalsOf(reader, schema, isText) : new Map<string, Arrival>();
  const mayTruncate = [...arrivals.values()].some(({ misreading }) => misreading?.rule === 'value-truncated');
  const decodeAsWritten = schema && mayTruncate ? formatOf(format).codec(schema).decoder() : undefined;
  const treeFor = treeChooser(reader.interactions, (interactions) => {
    const tree = watchTree(interactions, arrivals);
    return format === 'protobuf' ? withNullAsAbsence(tree) : tree;
  });

  let current: Position;
  const inspection: Inspection = { format, isText, report: (sighting, watch) => report(sighting, watch, current) };
  return {
    cause,
    likeness: likenessTo(reader.interactions, decode),
    run(bytes, position) {
      let value: unknown;
      let written: unknown;
      try {
        value = decode(bytes);
        written = decodeAsWritten?.(bytes);
      } catch {
        return false;
      }
      current = position;
      inspectRecord(treeFor(value), value, written, inspection);
      return true;
    },
  };
}

function treeChooser(
  all: MessageInteraction[],
  treeOf: (interactions: MessageInteraction[]) => Watch,
): (record: unknown) => Watch {
  const whole = treeOf(all);
  const discriminator = discriminatorOf(all);
  if (!discriminator) return () => whole;
  const trees = new Map([...discriminator.interactions].map(([value, interactions]) => [value, treeOf(interactions)]));
  return (record) => trees.get((record as Record<string, unknown> | null)?.[discriminator.key]) ?? whole;
}

/** Protobuf has no null on the wire: a consumer's decoder shows an unset field as null. */
function withNullAsAbsence(watch: Watch): Watch {
  watch.optional ||= watch.nullable;
  for (const child of watch.children.values()) withNullAsAbsence(child);
  return watch;
}
