import type { SchemaSource } from './schema-source';

/** What one version of a producer writes and serves: its `readset.yaml`, with the files read in. */
export interface Offer {
  producer: string;
  topics: Record<string, OfferedTopic>;
  openapi?: SchemaSource;
  graceMs?: number;
}

export interface OfferedTopic {
  /** One for each event type. Empty where the topic is declared with no schema, so that only a replay can judge it. */
  schemas: SchemaSource[];
  /** Absent means forever. */
  retentionMs?: number;
}

/** A risk taken on purpose. A key that is left out matches anything. */
export interface Acceptance {
  consumer?: string;
  producer?: string;
  channel?: string;
  field?: string;
  rule?: string;
  reason: string;
}
