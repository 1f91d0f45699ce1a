import type { Json } from '../json';

export type Verdict = 'yes' | 'no' | 'unknown';

/** `unknown` marks missing evidence: when it blocks and nothing else does, the verdict is unknown. */
export type Severity = 'break' | 'risk' | 'note' | 'unknown';

export interface Finding {
  rule: string;
  severity: Severity;
  blocking: boolean;
  /** Why a break or a risk does not block. */
  excused?: 'accepted' | 'pending' | 'ignored' | 'not-introduced';
  consumer?: string;
  consumerVersion?: string;
  producer?: string;
  producerVersion?: string;
  environment?: string;
  channel?: string;
  interaction?: string;
  field?: string;
  /** The consumer's `file:line`. */
  location?: string;
  /** The `file:line` in the producer's schema, and the text of that line. */
  schemaLocation?: string;
  schemaLine?: string;
  /** A smallest message that shows it. */
  witness?: Json;
  /** When it stops blocking by itself. */
  until?: string;
  message: string;
  /** What to do next. */
  remedy?: string;
}

export interface Answer {
  verdict: Verdict;
  /** There when waiting alone turns the no into a yes. */
  safeAfter?: string;
  findings: Finding[];
}

export interface ApplicationVersion {
  application: string;
  version: string;
}

/** A consumer version and a producer version that a gate compared, so that a yes shows what it rests on. */
export interface CheckedPair {
  consumer: string;
  consumerVersion?: string;
  producer: string;
  producerVersion?: string;
  contractHash: string;
  verdict: Verdict;
}

export interface DeployAnswer extends Answer {
  checked: CheckedPair[];
  claimedUntil?: string;
}

export interface VerifyAnswer extends Answer {
  checked: CheckedPair[];
}

export interface PlanAnswer extends Answer {
  steps: (ApplicationVersion & { notBefore?: string })[];
  /** Applications that each wait for the next, when no order exists. */
  cycle?: string[];
}

export interface DropAnswer extends Answer {
  /** The next step of expand and contract. */
  nextStep: string;
}

export interface FieldUse {
  use: 'read' | 'maybe-read' | 'decode' | 'unread';
  /** Where it is used, when that is another path to the same field of a shared type. */
  via?: string;
  location?: string;
  reason?: string;
}

export interface FieldRow {
  channel: string;
  /** The event type, where the topic has several. */
  type?: string;
  field: string;
  fieldType: string;
  deprecated: boolean;
  /** No consumer reads it, maybe reads it, or needs it to decode. */
  unread: boolean;
  schemaLocation?: string;
  consumers: (FieldUse & { consumer: string })[];
  drop: { verdict: Verdict; safeAfter?: string };
}

export interface FieldsAnswer extends Answer {
  producer: string;
  consumers: string[];
  fields: FieldRow[];
}
