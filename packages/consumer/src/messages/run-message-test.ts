import {
  type JsonObject,
  type MessageInteraction,
  type PathStep,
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
import { ContractFile } from '../files/contract-file';
import { recordTest } from '../recording/record-test';
import { Recorder } from '../recording/recorder';
import type { TestSite } from '../source/test-site';
import { Delivery } from './delivery';
import { type MessageContext, messageContext } from './message-context';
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

interface Example {
  content: unknown;
  metadata: Record<string, unknown>;
}

/** The examples as the consumer's decoder would hand them over, or why it wouldn't. */
interface Decoded {
  reader?: Reader;
  completed: unknown[];
  refusal?: unknown;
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
    metadata: jsonOf(topic === undefined ? { ...metadata } : { ...metadata, topic }, 'utf8') as JsonObject,
    body: content === null ? undefined : { kind: 'json', contentType: 'application/json', value: jsonOf(template) },
    ...matchableOf({ body: rulesOf(template), metadata: namedRulesOf(metadata) }),
  };
}

function examplesOf({ description, content, metadata = {} }: MessageDeclaration, site: TestSite): Example[] {
  if (content === undefined) {
    const needs = '.withContent(example), or .withContent(null) for a tombstone,';
    throw new ReadsetError('usage', `${site.location}: "${description}" needs ${needs} before executeTest.`);
  }
  const template = { content, metadata };
  return [reify(template), ...variantsOf(template).map(reify)];
}

function decoded(examples: Example[], options: TopicOptions, site: TestSite): Decoded {
  let reader: Reader | undefined;
  try {
    reader = readerOf(options, site.project);
    const completed = examples.map(({ content }) =>
      content == null ? undefined : reader?.codec.complete(reify(content)),
    );
    // The writer's schema alone fills in no default of the consumer's.
    return { reader, completed: reader?.decoding === 'writer' ? [] : completed };
  } catch (refusal) {
    return { reader, completed: [], refusal };
  }
}

/** The field that `optional` leaves out of a later run's example. */
function leftOut(examples: Example[], index: number): PathStep[][] {
  const change = index > 0 && firstChange(examples[0]?.content, examples[index]?.content);
  return change && change.value === undefined ? [parsePath(change.path)] : [];
}

export function runMessageTest<Event, Result>(
  declared: MessageDeclaration,
  settings: Settings,
  site: TestSite,
  test: (event: Event, context: MessageContext<Event>) => Result,
): Promise<Awaited<Result>> {
  const { description, states, topic = '', content, ignores } = declared;
  const examples = examplesOf(declared, site);
  if (typeof test !== 'function') {
    throw new ReadsetError('usage', `${site.location}: give executeTest a function that handles the message.`);
  }
  const file = new ContractFile(settings, site, description, stringifyJson([topic, states, examples]));
  const { reader, completed, refusal } = decoded(examples, declared.options, site);
  const camelCases = reader?.source.format === 'protobuf';
  const payload = {
    template: content ?? undefined,
    ignores,
    handed: true,
    isExceptional: content === null,
    varies: examples.length > 1,
    completed,
    names: reader?.names,
    camelCases,
    schema: reader,
  };
  const recorder = new Recorder(payload, site, settings);

  const start = async (example: Example, index: number): Promise<Awaited<Result>> => {
    if (refusal) throw refusal;
    const withheld =
      reader?.decoding === 'writer' ? [...recorder.ignored, ...leftOut(examples, index)] : recorder.ignored;
    const delivery = new Delivery(topic, completed[index] ?? example.content ?? null, reader, recorder, withheld);
    const context = messageContext<Event>(delivery, example.metadata, await registryUrl());
    try {
      return await test(delivery.event() as Event, context);
    } finally {
      delivery.finish();
    }
  };

  return recordTest(
    [{ recorder, file, interaction: (recording, template) => interactionOf(declared, reader, recording, template) }],
    examples.map((example, index) => ({
      label: index === 0 ? undefined : describeChange(examples[0], example).replace(/^content\./, ''),
      start: () => start(example, index),
    })),
  );
}
