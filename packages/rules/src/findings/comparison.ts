import type { FieldUse, Finding } from '@readset/contract';

/** What comparing showed, before any policy: it knows nothing of versions or environments. */
export interface Detection extends Omit<Finding, 'blocking' | 'excused'> {
  consumer: string;
  producer: string;
  channel: string;
  /** Equal for the same problem in another version of either side, so that gates can tell who introduces it. */
  key: string;
  /** The event types, statuses and branches in which it arises. It is a new problem in any other. */
  variants?: string[];
  /** A risk that only ever blocks the producer. */
  producersAlone?: boolean;
  /** A risk that blocks only when a baseline shows that it is new. */
  needsBaseline?: boolean;
  /** The consumer's default that this rests on. It is a risk when the consumer's live version has another. */
  setting?: string;
  /** The channel and event type that this contract has no interaction for. Another of the consumer's may have. */
  eventType?: string;
  /** The contract's reads were compared with that event type all the same, since its own schema resembles it. */
  isLookalike?: boolean;
}

/** An interaction that no schema of the offer can judge. */
export interface Uncovered {
  interaction: string;
  channel?: string;
  /** `topic-not-offered`: the contract names this producer, whose offer lacks the topic. */
  cause: 'topic-not-offered' | 'no-topic' | 'no-schema' | 'unjudgeable';
  detail: string;
}

export interface Comparison {
  detections: Detection[];
  uncovered: Uncovered[];
  /** The offer's event types that this contract reads, as `Detection.eventType` names them. */
  eventTypes: string[];
}

/** One path to one field of an offer. */
export interface OfferedField {
  /** Shared by every path, on any channel, that leads to the same declaration. */
  id: string;
  channel: string;
  /** The event type, where the topic has several. */
  type?: string;
  /** In the schema's own names. */
  path: string;
  /** In the names that a consumer's code sees. */
  keyPath: string;
  label: string;
  deprecated: boolean;
  schemaLocation?: string;
  /** In Protobuf. */
  number?: number;
}

/** How one contract uses one offer. */
export interface Usage {
  channels: string[];
  /** By `OfferedField.id`. An unread field has no entry. A use of anything under a field is a use of that field. */
  fields: Map<string, FieldUse & { channel: string; path: string }>;
  /** HTTP and message fields that no schema covers, by the contract's own paths. */
  unlisted: (FieldUse & { channel: string; path: string; whole: boolean; ignores: string[] })[];
  /** On those channels, a field with one of these names is maybe read, as is anything under a `whole` path. */
  unlistedMentions: { channel: string; name: string; location: string }[];
  /** On those channels, the fields that an example had and its test did without. */
  unlistedUnread: { channel: string; path: string }[];
}
