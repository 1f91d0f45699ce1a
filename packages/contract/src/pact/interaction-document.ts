import type { Body, HttpResponse, Interaction, Matchable, MessageInteraction } from '../consumer-contract';
import type { JsonObject } from '../json';
import { stringifyJson } from '../stringify-json';
import { bodyBytes, contentTypeOf, spelledText } from './body';
import { parseMediaType } from './media-type';
import { metadataText, TOPIC_KEY } from './message-metadata';
import { withoutAbsent } from './without-absent';

function isEmpty(value: unknown): boolean {
  if (typeof value !== 'object') return value === undefined;
  for (const _key in value) return false;
  return true;
}

function written(members: object): JsonObject {
  const document: JsonObject = {};
  for (const [key, value] of Object.entries(members)) if (!isEmpty(value)) document[key] = value;
  return document;
}

function bodyDocument(body: Body, isForPact: boolean): JsonObject {
  const contentType = contentTypeOf(body);
  const isJson = parseMediaType(contentType).family === 'json';
  if (body.kind === 'json') {
    const isString = typeof body.value === 'string';
    // Only encoded does `100.0` stay a decimal, and do all of Pact's libraries agree on a string's quotes.
    const needsBytes = isForPact && isJson && (isString || spelledText(body) !== undefined);
    if (!needsBytes) return { content: isString ? stringifyJson(body.value) : body.value, contentType, encoded: false };
  }
  if (body.kind === 'text' && (body.text === '' || !isJson)) {
    return { content: body.text, contentType, encoded: false };
  }
  return { content: bodyBytes(body).toString('base64'), contentType, encoded: 'base64' };
}

function matchableDocument({ rules, generators }: Matchable): object {
  return { matchingRules: rules && written(rules), generators };
}

function partDocument(part: Omit<HttpResponse, 'status'>, isForPact: boolean): object {
  return { headers: part.headers, body: part.body && bodyDocument(part.body, isForPact), ...matchableDocument(part) };
}

function metadataDocument({ metadata, topic }: MessageInteraction): JsonObject | undefined {
  return topic === undefined || metadataText(metadata, TOPIC_KEY) === topic ? metadata : { ...metadata, topic };
}

/** One interaction as version 4 of Pact's specification has it. Unless `isForPact`, how its bodies were spelt leaves no trace. */
export function interactionDocument(interaction: Interaction, isForPact: boolean = false): JsonObject {
  if (interaction.kind === 'unsupported') return interaction.original;
  const common = {
    description: interaction.description,
    providerStates: interaction.states.map(written),
    pending: interaction.pending ?? false,
  };
  const comments = withoutAbsent({ ...interaction.comments, readset: interaction.recording });
  if (interaction.kind === 'message') {
    return written({
      type: 'Asynchronous/Messages',
      ...common,
      contents: interaction.body && bodyDocument(interaction.body, isForPact),
      metadata: metadataDocument(interaction),
      ...matchableDocument(interaction),
      comments,
    });
  }
  const { request, response } = interaction;
  return written({
    type: 'Synchronous/HTTP',
    ...common,
    request: written({
      method: request.method.toUpperCase(),
      path: request.path,
      query: request.query,
      ...partDocument(request, isForPact),
    }),
    response: written({ status: response.status, ...partDocument(response, isForPact) }),
    comments,
  });
}
