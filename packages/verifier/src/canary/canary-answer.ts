import type { Answer, Finding } from '@readset/contract';

export interface Position {
  file: string;
  /** Counted from 1 in each file, tombstones included. */
  record: number;
  /** In JSON Lines. */
  line?: number;
  /** The offset of the record in a dump, or of its block in a container. */
  byte?: number;
}

export interface CanaryFinding extends Finding {
  /** As `WriterCounts.schema`. */
  writer?: string;
  /** In how many records, and the first few of them. */
  count?: number;
  positions?: Position[];
}

/** How one consumer fares with the records of one writer schema. */
export interface WriterCounts {
  consumer: string;
  schema: string;
  schemaId?: number;
  records: number;
  failed: number;
  /** Records in which at least one read field is absent, tolerated or not. */
  absent: number;
  /** Records in which at least one read field was written with its default. */
  defaulted: number;
}

export interface CanaryAnswer extends Answer {
  findings: CanaryFinding[];
  topic?: string;
  /** Tombstones are counted apart. */
  records: number;
  tombstones: number;
  /** Records that at least one consumer can't decode. */
  failed: number;
  writers: WriterCounts[];
}
