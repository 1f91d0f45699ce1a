// A fleet in which each application writes one topic and reads six. One of them, the hub, has many consumers.
import { BrokerClient } from '../../dist/client.js';
import { pactDocument } from '../../dist/contract.js';

export const HUB = 'app-0';
export const DAY = 86_400_000;
/** The hub and its counterparts have had this many different schemas and contracts. The last is live. */
export const REVISIONS = 4;

/** `counterparts` and `hubFields` are the hub's. The usual fleet has 3,000 contracts live. */
export const FLEETS = {
  small: { applications: 20, counterparts: 8, hubFields: 20 },
  usual: { applications: 500, counterparts: 30, hubFields: 20 },
  large: { applications: 5000, counterparts: 300, hubFields: 200 },
};
export const APPLICATIONS = FLEETS.usual.applications;

const FIELDS = 20;
const STEPS = [1, 2, 3, 4, 5, 6];

const fieldCount = (fleet, index) => (index === 0 ? fleet.hubFields : FIELDS);
const readsHub = (fleet, index) => index >= 1 && index <= fleet.counterparts - STEPS.length;

function producersOf(fleet, index) {
  const others = fleet.applications - 1;
  const producers = STEPS.map((step) => 1 + ((index + others - step) % others));
  if (readsHub(fleet, index)) producers[0] = 0;
  return producers.filter((producer) => producer !== index);
}

/** Nobody reads a producer's last field. */
function contractOf(fleet, consumer, producer, revision) {
  const names = [0, 1, 2, 3, 4].map((step) => `field${(consumer + step * 3) % (fieldCount(fleet, producer) - 1)}`);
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

export function publicationOf(fleet, index, revision) {
  const length = fieldCount(fleet, index) + revision;
  const fields = Array.from({ length }, (_item, at) => ({ name: `field${at}`, type: 'string' }));
  const files = { 'event.avsc': JSON.stringify({ type: 'record', name: 'Event', fields }, null, 2) };
  const topic = { schemas: [{ format: 'avro', main: 'event.avsc', files }], retentionMs: 7 * DAY };
  return {
    application: `app-${index}`,
    version: `r${revision}`,
    branch: 'main',
    contracts: producersOf(fleet, index).map((producer) => contractOf(fleet, index, producer, revision)),
    offer: { producer: `app-${index}`, topics: { [`topic-${index}`]: topic } },
  };
}

/** Publishes and deploys every revision, four days apart, and publishes the hub's next one. Returns that candidate. */
export async function buildFleet(url, fleet = FLEETS.usual) {
  const client = new BrokerClient({ url });
  const isNearHub = (index) => index === 0 || readsHub(fleet, index) || producersOf(fleet, 0).includes(index);
  for (let revision = 1; revision <= REVISIONS; revision++) {
    const at = new Date(Date.now() - (REVISIONS - revision + 0.5) * 4 * DAY).toISOString();
    for (let index = 0; index < fleet.applications; index++) {
      if (revision > 1 && !isNearHub(index)) continue;
      const { application, version } = await client.publish(publicationOf(fleet, index, revision));
      await client.record({ kind: 'deployment', environment: 'production', application, version, at });
    }
  }
  const { application, version } = await client.publish(publicationOf(fleet, 0, REVISIONS + 1));
  return { application, version };
}
