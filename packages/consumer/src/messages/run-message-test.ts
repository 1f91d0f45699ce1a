import {
  type JsonObject,
  type MessageInteraction,
  parsePath,
  type ProviderState,
  ReadsetError,
  type Recording,
  stringifyJson,
} from '@readset/contract';
import type { Settings } from '../contract-options';
import { describeChange, firstChange } from '../examples/describe-change';
import { jsonOf } from '../examples/json-of';
import { matchableOf } from '../examples/matchable-of';
import { namedRulesOf } from '../examples/named-rules-of';
import { reify } from '../examples/reify';
import { rulesOf } from '../examples/rules-of';
import { variantsOf } from '../examples/variants-of';
import { without } from '../examples/without';
import { contractFile } from '../files/contract-file';
import { recordTest } from '../recording/record-test';
import { Recorder } from '../recording/recorder';
import type { TestSite } from '../source/test-site';
import { Delivery } from './delivery';
import { type Reader, readerOf, type TopicOptions } from './reader';
import { registryUrl } from './schema-registry';

export interface MessageDeclaration {
  description: string;
  states: ProviderState[];
  topic?: string;
  options: TopicOptions;
  content?: unknown;
  metadata?: Record<string, unknown>;
  ignores: string[];
}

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

function interactionOf(
  declared: MessageDeclaration,
  reader: Reader | undefined,
  recording: Recording,
  template: unknown,
): MessageInteraction {
  const { description, states, topic, options, metadata, content } = declared;
  if (reader) recording.reader = { schema: reader.source, decoding: reader.decoding };
  else if (options.type !== undefined) recording.type = options.type;
  if (content === null) recording.tombstone = true;
  return {
    kind: 'message',
    description,
    states,
    topic,
    recording,
    metadata: jsonOf(reify({ ...metadata, ...(topic !== undefined && { topic }) }), 'utf8') as JsonObject,
    body:
      content === null ? undefined : { kind: 'json', contentType: 'application/json', value: jsonOf(reify(template)) },
    ...matchableOf({ body: rulesOf(template), metadata: namedRulesOf(metadata) }),
  };
}

export async function runMessageTest<Event, Result>(
  declared: MessageDeclaration,
  settings: Settings,
  site: TestSite,
  test: (event: Event, context: MessageContext<Event>) => Result,
): Promise<Awaited<Result>> {
  const { description, states, topic = '', content, metadata = {}, ignores } = declared;
  if (content === undefined) {
    const needs = '.withContent(example), or .withContent(null) for a tombstone,';
    throw new ReadsetError('usage', `${site.location}: "${description}" needs ${needs} before executeTest.`);
  }
  if (typeof test !== 'function') {
    throw new ReadsetError('usage', `${site.location}: give executeTest a function that handles the message.`);
  }
  const first = reify({ content, metadata });
  const examples = [first, ...variantsOf({ content, metadata }).map(reify)];
  const file = contractFile(settings, site, description, stringifyJson(jsonOf([topic, states, examples])));

  let reader: Reader | undefined;
  let completed: unknown[] = [];
  let refusal: unknown;
  try {
    reader = readerOf(declared.options, site.project);
    completed = examples.map(({ content: value }) =>
      reader && value != null ? reader.codec.complete(reify(value)) : undefined,
    );
  } catch (error) {
    refusal = error;
  }
  // The writer's schema alone fills in no default of the consumer's.
  const fillsIn = reader?.decoding !== 'writer';
  const camelCases = reader?.source.format === 'protobuf';
  const payload = {
    template: content ?? undefined,
    ignores,
    handed: true,
    completed: fillsIn ? completed : [],
    names: reader?.names,
    camelCases,
  };
  const recorder = new Recorder(payload, site, settings);

  const start = async (example: typeof first, index: number): Promise<Awaited<Result>> => {
    if (refusal) throw refusal;
    const value = (fillsIn ? completed[index] : undefined) ?? example.content ?? null;
    const change = fillsIn || index === 0 ? undefined : firstChange(first.content, example.content);
    const withheld =
      change && change.value === undefined ? [...recorder.ignored, parsePath(change.path)] : recorder.ignored;
    const delivery = new Delivery(topic, value, reader, recorder, withheld);
    const context: MessageContext<Event> = {
      example: reify(value) as Event,
      topic,
      metadata: example.metadata,
      key: example.metadata.key ?? null,
      headers: (example.metadata.headers ?? {}) as Record<string, unknown>,
      get bytes() {
        return (value === null ? null : delivery.buffers.bytes) as Buffer;
      },
      get framed() {
        return (value === null ? null : delivery.buffers.framed) as Buffer;
      },
      registryUrl: await registryUrl(),
      track: (decoded) => delivery.trackByHand(decoded),
    };
    try {
      return await test((value === null ? null : recorder.track(without(reify(value), withheld))) as Event, context);
    } finally {
      delivery.finish();
    }
  };

  return await recordTest(
    [{ recorder, file, interaction: (recording, template) => interactionOf(declared, reader, recording, template) }],
    examples.map((example, index) => ({
      label: index === 0 ? undefined : describeChange(first, example).replace(/^content\./, ''),
      start: () => start(example, index),
    })),
  );
}
