import { type ConsumerContract, type JsonObject, type Offer, type Publication, pactDocument } from '@readset/contract';

export const TOPIC = 'orders';
export const DAY = 86_400_000;

/** A recorded contract that reads these fields of the topic by name. */
export function contractOf(consumer: string, reads: string[], producer = 'checkout', topic = TOPIC): ConsumerContract {
  const fields = reads.map((path) => ({ path, read: 'src/handler.ts:7' }));
  const value = Object.fromEntries(reads.map((name) => [name, 'text']));
  const body = { kind: 'json', contentType: 'application/json', value } as const;
  const description = `reads ${reads.join(', ')}`;
  return {
    consumer,
    producer,
    interactions: [{ kind: 'message', description, states: [], topic, body, recording: { format: 1, fields } }],
  };
}

export function pactOf(...contract: Parameters<typeof contractOf>): JsonObject {
  return pactDocument(contractOf(...contract));
}

/** An Avro record of these string fields, kept for a week. */
export function offerOf(fields: string[], producer = 'checkout', topic = TOPIC): Offer {
  const schema = { type: 'record', name: 'Order', fields: fields.map((name) => ({ name, type: 'string' })) };
  const source = { format: 'avro', main: 'order.avsc', files: { 'order.avsc': JSON.stringify(schema) } } as const;
  return { producer, topics: { [topic]: { schemas: [source], retentionMs: 7 * DAY } } };
}

export function producerVersion(version: string, fields: string[]): Publication {
  return { application: 'checkout', version, branch: 'main', contracts: [], offer: offerOf(fields) };
}

export function consumerVersion(version: string, reads: string[], application = 'billing'): Publication {
  return { application, version, branch: 'main', contracts: [pactOf(application, reads)] };
}

export function deployment(application: string, version: string, more: { at?: string; instance?: string } = {}) {
  return { kind: 'deployment', environment: 'production', application, version, ...more } as const;
}
