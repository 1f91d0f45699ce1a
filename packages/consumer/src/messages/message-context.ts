import { reify } from '../examples/reify';
import type { Delivery } from './delivery';

/** Whatever `withMetadata` was given. The type is open, so that it fits any Kafka client's message. */
// oxlint-disable-next-line typescript/no-explicit-any
type EnvelopeValue = any;

/** The second argument of a message's test. */
export interface MessageContext<Content = unknown> {
  /** This run's value, plain and untracked, for the test's expectations. */
  example: Content;
  topic: string;
  metadata: Record<string, unknown>;
  key: EnvelopeValue;
  headers: Record<string, EnvelopeValue>;
  /** The message, encoded with the consumer's schema or as JSON. Null for a tombstone. */
  readonly bytes: Buffer;
  /** `bytes` after Confluent's prefix. Null for a tombstone. */
  readonly framed: Buffer;
  /** A schema registry on loopback that knows the id in `framed`. */
  registryUrl: string;
  /** Returns a tracked copy of what another decoder made of the bytes. */
  track: <Decoded>(decoded: Decoded) => Decoded;
}

const DELIVERY = Symbol('delivery');

function buffer(name: 'bytes' | 'framed'): PropertyDescriptor & ThisType<{ [DELIVERY]: Delivery }> {
  return {
    enumerable: true,
    get() {
      return this[DELIVERY].value === null ? null : this[DELIVERY].buffers[name];
    },
  };
}

/** Shared, since V8 keeps a getter that is written in place, and so the whole test, until a full collection. */
const BUFFERS = { bytes: buffer('bytes'), framed: buffer('framed') };

export function messageContext<Content>(
  delivery: Delivery,
  metadata: Record<string, unknown>,
  registryUrl: string,
): MessageContext<Content> {
  const context: Omit<MessageContext<Content>, keyof typeof BUFFERS> = {
    example: reify(delivery.value) as Content,
    topic: delivery.topic,
    metadata,
    key: metadata.key ?? null,
    headers: (metadata.headers ?? {}) as Record<string, unknown>,
    registryUrl,
    track: (decoded) => delivery.trackByHand(decoded),
  };
  Object.defineProperty(context, DELIVERY, { value: delivery });
  return Object.defineProperties(context, BUFFERS) as MessageContext<Content>;
}
