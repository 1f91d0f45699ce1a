// A fleet of 500 applications. Each writes one topic and reads six, so 3,000 contracts are live.
import { BrokerClient } from '../../dist/client.js';
import { pactDocument } from '../../dist/contract.js';

export const APPLICATIONS = 500;
/** Each application has had this many different schemas and contracts. The last is live. */
export const REVISIONS = 4;
/** It reads six topics and 24 applications read its own: 30 counterparts. */
export const HUB = 'app-0';
export const DAY = 86_400_000;

const HUB_CONSUMERS = 24;
const FIELDS = 20;

function producersOf(index) {
  const producers = [1, 2, 3, 4, 5, 6].map((step) => 1 + ((index + step * 37) % (APPLICATIONS - 1)));
  if (index >= 1 && index <= HUB_CONSUMERS) producers[0] = 0;
  return producers;
}

function contractOf(consumer, producer, revision) {
  const names = [0, 1, 2, 3, 4].map((step) => `field${(consumer + step * 3) % (FIELDS - 1)}`);
  const interactions = ['created', 'changed', 'cancelled'].map((description) => ({
    kind: 'message',
    description,
    states: [],
    topic: `topic-${producer}`,
    body: {
      kind: 'json',
      contentType: 'application/json',
      value: Object.fromEntries(names.map((name) => [name, 'text'])),
    },
    recording: { format: 1, fields: names.map((path, line) => ({ path, read: `src/handler.ts:${line + revision}` })) },
  }));
  return pactDocument({ consumer: `app-${consumer}`, producer: `app-${producer}`, interactions });
}

export function publicationOf(index, revision) {
  const fields = Array.from({ length: FIELDS + revision }, (_item, at) => ({ name: `field${at}`, type: 'string' }));
  const files = { 'event.avsc': JSON.stringify({ type: 'record', name: 'Event', fields }, null, 2) };
  const topic = { schemas: [{ format: 'avro', main: 'event.avsc', files }], retentionMs: 7 * DAY };
  return {
    application: `app-${index}`,
    version: `r${revision}`,
    branch: 'main',
    contracts: producersOf(index).map((producer) => contractOf(index, producer, revision)),
    offer: { producer: `app-${index}`, topics: { [`topic-${index}`]: topic } },
  };
}

/** Publishes and deploys every revision, four days apart, and publishes the hub's next one. Returns that candidate. */
export async function buildFleet(url) {
  const client = new BrokerClient({ url });
  for (let revision = 1; revision <= REVISIONS; revision++) {
    const at = new Date(Date.now() - (REVISIONS - revision + 0.5) * 4 * DAY).toISOString();
    for (let index = 0; index < APPLICATIONS; index++) {
      const { application, version } = await client.publish(publicationOf(index, revision));
      await client.record({ kind: 'deployment', environment: 'production', application, version, at });
    }
  }
  const { application, version } = await client.publish(publicationOf(0, REVISIONS + 1));
  return { application, version };
}
