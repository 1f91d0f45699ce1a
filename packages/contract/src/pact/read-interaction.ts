import type { InferOutput } from 'valibot';
import type {
  HttpInteraction,
  HttpResponse,
  Interaction,
  Matchable,
  MessageInteraction,
  ProviderState,
} from '../consumer-contract';
import type { JsonObject } from '../json';
import { stringifyJson } from '../stringify-json';
import { CONTENT_TYPE_KEY, metadataText, TOPIC_KEY } from './message-metadata';
import { namedEntry } from './named-entry';
import { httpShape, interactionShape, messageShape, shaped } from './pact-shape';
import { parseQuery } from './query-string';
import { readBody } from './read-body';
import { readRecording } from './read-recording';
import { readRules } from './read-rules';
import { textOf } from './text-of';
import { whyUnjudgeable } from './why-unjudgeable';
import { withoutAbsent } from './without-absent';

type StoredInteraction = InferOutput<typeof interactionShape>;
type StoredPart = Omit<InferOutput<typeof httpShape>['response'], 'status'>;

function nonEmpty<T extends object>(members: T | null | undefined): T | undefined {
  return members && Object.keys(members).length > 0 ? members : undefined;
}

function textLists(stored: JsonObject | null | undefined): Record<string, string[]> | undefined {
  const lists = Object.entries(stored ?? {}).map(([name, values]) => [
    name,
    (Array.isArray(values) ? values : [values]).map((value) => textOf(value ?? '')),
  ]);
  return nonEmpty(Object.fromEntries(lists));
}

function readStates(stored: StoredInteraction): ProviderState[] {
  const states = stored.providerStates ?? stored.providerState ?? stored.provider_state ?? '';
  if (typeof states === 'string') return states === '' ? [] : [{ name: states }];
  return states.map(({ name, params }) => withoutAbsent({ name, params: nonEmpty(params) }));
}

function readMatchable({ matchingRules, generators }: StoredPart, where: string): Matchable {
  return { rules: readRules(matchingRules, where), generators: nonEmpty(generators) };
}

function readHttp(stored: JsonObject, isV4: boolean, where: string): Pick<HttpInteraction, 'request' | 'response'> {
  const { request, response } = shaped(httpShape, stored, where);
  const readPart = (part: StoredPart): Omit<HttpResponse, 'status'> => {
    const headers = textLists(part.headers);
    const body = readBody(part.body, namedEntry(headers, 'content-type')?.[0], isV4);
    return { headers, body, ...readMatchable(part, where) };
  };
  const query = textLists(typeof request.query === 'string' ? parseQuery(request.query) : request.query);
  const matchingRules = response.matchingRules ?? response.responseMatchingRules;
  return {
    request: withoutAbsent({ method: request.method.toUpperCase(), path: request.path, query, ...readPart(request) }),
    response: withoutAbsent({ status: response.status, ...readPart({ ...response, matchingRules }) }),
  };
}

function readMessage(stored: JsonObject, isV4: boolean, where: string): Partial<MessageInteraction> {
  const message = shaped(messageShape, stored, where);
  const metadata = nonEmpty(message.metadata ?? message.metaData);
  return {
    topic: metadataText(metadata, TOPIC_KEY),
    body: readBody(message.contents, metadataText(metadata, CONTENT_TYPE_KEY), isV4),
    metadata,
    ...readMatchable(message, where),
  };
}

function whyUnsupported(
  { type, transport, pluginConfiguration }: StoredInteraction,
  stored: JsonObject,
): string | undefined {
  if (!type && stringifyJson(stored).includes('"json_class":"Pact::')) {
    return "it has Ruby's own matchers, from before version 2 of Pact's specification";
  }
  const [plugin] = Object.keys(pluginConfiguration ?? {});
  if (plugin !== undefined) return `it needs the Pact plugin "${plugin}"`;
  if (type === 'Asynchronous/Messages') return undefined;
  if (type && type !== 'Synchronous/HTTP') return `it is of the type "${type}"`;
  return transport && !/^https?$/i.test(transport) ? `it needs the transport "${transport}"` : undefined;
}

/** `listedAs` is what the list that holds it implies, where the interaction has no `type` as in version 4. */
export function readInteraction(stored: JsonObject, listedAs: 'http' | 'message', where: string): Interaction {
  const common = shaped(interactionShape, stored, where);
  const { readset, ...comments } = common.comments ?? {};
  const base = {
    description: common.description,
    states: readStates(common),
    recording: readset === undefined ? undefined : readRecording(readset, where),
    comments: nonEmpty(comments),
    pending: common.pending || undefined,
  };

  const unsupported = whyUnsupported(common, stored);
  if (unsupported) {
    const { _id, ...original } = stored;
    return withoutAbsent({ kind: 'unsupported', ...base, unjudgeable: unsupported, original });
  }
  const isV4 = Boolean(common.type);
  const interaction: HttpInteraction | MessageInteraction =
    listedAs === 'message' || common.type === 'Asynchronous/Messages'
      ? { ...readMessage(stored, isV4, where), ...base, kind: 'message' }
      : { ...readHttp(stored, isV4, where), ...base, kind: 'http' };
  return withoutAbsent({ ...interaction, unjudgeable: whyUnjudgeable(interaction) });
}
