import type { Schema } from '@readset/schema';

export interface RawRecord {
  /** Null is a tombstone. */
  bytes: Buffer | null;
  /** Its line in JSON Lines. Otherwise the offset of the record, or of its block in a container. */
  at: number;
  /** In place of one record, this many that can't be told apart, because their block is corrupt. */
  lost?: number;
}

/** Records come in batches, since a promise for each would cost more than decoding it. Use up each batch in turn. */
export type Batches = AsyncIterable<Iterable<RawRecord>>;

export type RecordInput =
  { kind: 'container'; writer: Schema; batches: Batches } | { kind: 'json-lines' | 'dump'; batches: Batches };
