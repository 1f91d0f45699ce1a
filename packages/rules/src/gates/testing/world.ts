import { contractHash, type Answer, type ConsumerContract, type Offer, type SchemaSource } from '@readset/contract';
import {
  avro,
  openapi,
  proto,
  type Recorded,
  recordedContract,
  TOPIC,
  type Use,
} from '../../findings/testing/builders';
import { canIDeploy } from '../can-i-deploy';
import { canIDrop } from '../can-i-drop';
import { fields } from '../fields';
import { MemoryFleet } from '../memory-fleet';
import { plan } from '../plan';
import { verify } from '../verify';

export { TOPIC };
export const DAY = 86_400_000;
export const OPERATION = 'GET /orders/{id}';
const START = Date.UTC(2030, 0, 1);

export const day = (days: number) => new Date(START + days * DAY).toISOString();

/** Each field is its type, or `{ type, default }`. */
export function record(members: Record<string, any>, name = 'OrderPlaced'): SchemaSource {
  const list = Object.entries(members).map(([key, type]) => ({
    name: key,
    ...(type.default === undefined ? { type } : type),
  }));
  return avro({ type: 'record', name, fields: list });
}

export const message = (body: string) => proto(`syntax = "proto3";\nmessage OrderPlaced {\n${body}\n}\n`);

export function ordersApi(properties: string[], required = properties, path = '/orders/{id}'): SchemaSource {
  const schema = {
    type: 'object',
    required,
    properties: Object.fromEntries(properties.map((name) => [name, { type: 'string' }])),
  };
  const responses = { 200: { description: 'An order', content: { 'application/json': { schema } } } };
  const parameters = [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }];
  return openapi({
    openapi: '3.0.3',
    info: { title: 'Orders', version: '1' },
    paths: { [path]: { get: { parameters, responses } } },
  });
}

/** One topic, kept for 7 days. */
export const writing = (...schemas: SchemaSource[]): Partial<Offer> => ({
  topics: { [TOPIC]: { schemas, retentionMs: 7 * DAY } },
});

export interface Need extends Recorded {
  from?: string;
  topic?: string;
}

export const reading = (...reads: Use[]): Need => ({ reads });
export const calling = (...reads: Use[]): Need => ({ reads, request: 'GET /orders/o-1' });

export function contractsOf(consumer: string, needs: Need[]): ConsumerContract[] {
  const producers = new Set(needs.map(({ from = 'checkout' }) => from));
  return [...producers].map((producer) => {
    const own = needs.filter(({ from = 'checkout' }) => from === producer);
    const { interactions } = recordedContract(...own.map(({ from: _from, topic: _topic, ...recorded }) => recorded));
    const placed = interactions.map((each, index) =>
      each.kind === 'message' ? { ...each, topic: own[index].topic ?? TOPIC } : each,
    );
    return { consumer, producer, interactions: placed };
  });
}

export function named(name: string) {
  const [application, version] = name.split('@');
  return { application, version };
}

/** What blocks, each as `rule consumer@version producer@version field`. */
export function blockers({ findings }: Answer): string[] {
  const at = (name?: string, version?: string) => name && (version ? `${name}@${version}` : name);
  return findings
    .filter(({ blocking }) => blocking)
    .map((each) =>
      [each.rule, at(each.consumer, each.consumerVersion), at(each.producer, each.producerVersion), each.field]
        .filter(Boolean)
        .join(' '),
    );
}

export const excuses = ({ findings }: Answer) =>
  findings.flatMap(({ rule, excused }) => (excused ? [`${rule} ${excused}`] : []));

/** A fleet with a clock. Versions are written `billing@1`, are on `main`, and go to production, unless told otherwise. */
export class World {
  readonly fleet = new MemoryFleet();
  private time = START;
  private readonly contracts = new Map<string, ConsumerContract[]>();

  get now() {
    return new Date(this.time);
  }

  wait(days: number) {
    this.time += days * DAY;
    return this;
  }

  publish(name: string, content: Partial<Offer> | Need | Need[], more: any = {}) {
    const { application } = named(name);
    const isOffer = !Array.isArray(content) && !('reads' in content);
    const contracts =
      more.contracts ?? contractsOf(application, isOffer ? (more.needs ?? []) : [content as Need | Need[]].flat());
    const offer = isOffer ? { producer: application, topics: {}, ...content } : undefined;
    const { needs: _needs, ...rest } = more;
    this.contracts.set(name, contracts);
    this.fleet.publish({ ...named(name), branch: 'main', ...rest, contracts, offer });
    return this;
  }

  /** Publishes and deploys. */
  run(name: string, content: Partial<Offer> | Need | Need[], more: any = {}) {
    return this.publish(name, content, more).record('deployment', name);
  }

  record(kind: string, name: string, more: any = {}) {
    this.fleet.record(
      { kind, environment: 'production', ...(kind === 'purge' ? { topic: name } : named(name)), ...more },
      this.time,
    );
    return this;
  }

  hashOf(consumer: string, producer = 'checkout') {
    return contractHash(this.contracts.get(consumer).find((each) => each.producer === producer));
  }

  replay(consumer: string, producerAt: string, success: boolean, more: any = {}) {
    const { application: producer, version: producerVersion } = named(producerAt);
    this.fleet.publishReplay({
      contractHash: this.hashOf(consumer, producer),
      producer,
      producerVersion,
      success,
      ...more,
    });
    return this;
  }

  async canIDeploy(names: string, more: any = {}) {
    const question = { versions: names.split(' ').map(named), environment: 'production', ...more };
    const answer = await canIDeploy(this.fleet, question, this.now);
    for (const version of answer.claimedUntil ? question.versions : []) {
      this.fleet.claim(question.environment, version, this.time, Date.parse(answer.claimedUntil));
    }
    return answer;
  }

  plan(names: string, more: any = {}) {
    return plan(this.fleet, { versions: names.split(' ').map(named), environment: 'production', ...more }, this.now);
  }

  verify(offer: Partial<Offer>, more: any = {}) {
    return verify(this.fleet, { offer: { producer: 'checkout', topics: {}, ...offer }, ...more }, this.now);
  }

  canIDrop(field: string | undefined, more: any = {}) {
    return canIDrop(this.fleet, { producer: 'checkout', field, ...more }, this.now);
  }

  fields() {
    return fields(this.fleet, { producer: 'checkout' }, this.now);
  }
}
