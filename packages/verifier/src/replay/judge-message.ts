import { types } from 'node:util';
import {
  type Body,
  bodyBytes,
  bodyFrom,
  type Difference,
  type JsonObject,
  jsonIn,
  type MessageInteraction,
  matchMessage,
  metadataText,
  type Offer,
  TOPIC_KEY,
} from '@readset/contract';
import { schemasNamed } from '@readset/rules';
import { formatOf, parseSchema, type Schema } from '@readset/schema';
import { readFrame } from '../confluent-frame';
import { asJson } from './as-json';
import { honourRecording } from './honour-recording';
import { type Problem, problemsFrom, reasonOf } from './problem';
import type { Produced } from './provider-with-metadata';
import { readTree } from './read-tree';
import { speltLike } from './spelt-like';
import { writtenForms } from './written-forms';

function ofWholeBody(cause: Difference['cause'], message: string): Problem[] {
  return problemsFrom([{ part: 'body', path: '', cause, message }]);
}

/** JSON behind Confluent's prefix is compared as JSON, since the schema's id differs between registries. */
function unframed(body: Body | undefined): Body | undefined {
  const frame = body?.kind === 'binary' ? readFrame(bodyBytes(body)) : undefined;
  const value = frame && jsonIn(frame.payload.toString());
  return value === undefined ? body : { kind: 'json', value };
}

function bodyOf(content: unknown, expected: Body | undefined): Body | undefined {
  if (content === null || content === undefined) return undefined;
  if (types.isUint8Array(content)) return unframed(bodyFrom(content, undefined));
  const isText = typeof content === 'string' && !(expected?.kind === 'json' && jsonIn(content) === undefined);
  return isText ? { kind: 'text', text: content } : { kind: 'json', value: asJson(content) };
}

function differencesFrom(expected: MessageInteraction, body: Body | undefined, metadata: JsonObject): Difference[] {
  const differences = matchMessage({ ...expected, body: unframed(expected.body) }, { body, metadata });
  return honourRecording(differences, expected.recording, expected.body, body);
}

/** Compares what the consumer's decoder would make of the producer's Avro or Protobuf bytes. */
function judgeDecoded(expected: MessageInteraction, writer: Schema, payload: Buffer, metadata: JsonObject): Problem[] {
  const own = expected.recording?.reader;
  const reader = own?.schema.format === writer.source.format ? parseSchema(own.schema) : writer;
  let decoded: unknown;
  try {
    decoded = formatOf(reader.source.format).codec(reader).decoder(writer, own?.decoding)(payload);
  } catch (error) {
    return ofWholeBody('type', `the consumer's schema can't decode it (${reasonOf(error)})`);
  }
  const example = expected.body?.kind === 'json' ? expected.body.value : undefined;
  const isResolved = own !== undefined && own.decoding !== 'writer';
  const reads = isResolved && expected.recording ? readTree(expected.recording) : undefined;
  const value = speltLike(example, asJson(decoded), (isResolved ? reader : writer).root, reads);
  // Decoders spell longs, times and decimals in many ways. On a named topic, comparing the schemas settles the types.
  const isSettled = ({ part, cause, actual }: Difference): boolean =>
    expected.topic !== undefined && part === 'body' && cause === 'type' && actual !== null;
  const differences = differencesFrom(expected, { kind: 'json', value }, metadata);
  return problemsFrom(differences.filter((difference) => !isSettled(difference)));
}

function writersFor({ topic, recording }: MessageInteraction, metadata: JsonObject, { topics }: Offer): Schema[] {
  const name = topic ?? metadataText(metadata, TOPIC_KEY);
  const all = name !== undefined && Object.hasOwn(topics, name) ? (topics[name]?.schemas ?? []).map(parseSchema) : [];
  const named = schemasNamed(recording?.reader ? parseSchema(recording.reader.schema).name : recording?.type, all);
  return named.length > 0 ? named : all;
}

/** Checks a produced message against the producer's own schema, and then against the contract. */
export function judgeMessage(expected: MessageInteraction, produced: Produced, offer: Offer): Problem[] {
  const metadata = asJson(produced.metadata, 'utf8') as JsonObject;
  const body = bodyOf(produced.content, expected.body);
  const asItCame = (): Problem[] => problemsFrom(differencesFrom(expected, body, metadata));
  const hasContent = produced.content !== null && produced.content !== undefined;
  if (!hasContent) return asItCame();
  if (expected.recording?.tombstone) return ofWholeBody('unexpected', 'expected a tombstone but got contents');

  const isBytes = types.isUint8Array(produced.content);
  const forms = writersFor(expected, metadata, offer).flatMap((writer) => writtenForms(produced.content, writer));
  const outcomes = forms
    .filter((form) => 'payload' in form)
    .map(({ writer, payload }) => {
      if (writer.source.format === 'json-schema') return asItCame();
      if (expected.body?.kind === 'json') {
        // With no topic the contract knows of no schema, so an object is compared as Pact would compare it.
        return expected.topic === undefined && !isBytes
          ? asItCame()
          : judgeDecoded(expected, writer, payload, metadata);
      }
      const bytes = isBytes ? body : bodyFrom(payload, undefined);
      return problemsFrom(differencesFrom(expected, bytes, metadata));
    });
  const [best] = outcomes.sort((a, b) => a.length - b.length);
  if (best) return best;

  const refused = forms.find((form) => 'refusal' in form);
  if (refused) {
    const detail = `the message does not fit the producer's own ${refused.writer.source.main}: ${refused.refusal}`;
    return [{ rule: 'replay-message-invalid', detail }];
  }
  const format = expected.recording?.reader?.schema.format ?? 'json-schema';
  return format !== 'json-schema' && isBytes
    ? ofWholeBody('undecided', 'its bytes need the schema that wrote them, and readset.yaml gives none for the topic')
    : asItCame();
}
