import * as v from 'valibot';
import { childPath } from '../field-path';
import { isJsonObject, type Json, type JsonObject } from '../json';
import { notAPact } from './not-a-pact';

const json = v.custom<Json>(() => true);
const object = v.custom<JsonObject>(isJsonObject, 'Expected an object');
const party = v.object({ name: v.pipe(v.string(), v.nonEmpty('Expected a name')) });
const state = v.object({ name: v.string(), params: v.nullish(object) });
const matchable = { matchingRules: v.nullish(object), generators: v.nullish(object) };
const httpPart = { headers: v.nullish(object), body: v.optional(json), ...matchable };

export const documentShape = v.object({
  consumer: party,
  provider: party,
  interactions: v.nullish(v.array(object)),
  messages: v.nullish(v.array(object)),
  metadata: v.nullish(object),
});

export const interactionShape = v.object({
  description: v.string(),
  type: v.nullish(v.string()),
  providerStates: v.nullish(v.union([v.array(state), v.string()])),
  providerState: v.nullish(v.string()),
  provider_state: v.nullish(v.string()),
  comments: v.nullish(object),
  pending: v.nullish(v.boolean()),
  transport: v.nullish(v.string()),
  pluginConfiguration: v.nullish(object),
});

export const httpShape = v.object({
  request: v.object({
    method: v.nullish(v.string(), 'GET'),
    path: v.nullish(v.string(), '/'),
    query: v.nullish(v.union([v.string(), object])),
    ...httpPart,
  }),
  response: v.object({
    status: v.nullish(v.pipe(v.number(), v.integer()), 200),
    // Early versions of Pact JVM call `matchingRules` this.
    responseMatchingRules: v.nullish(object),
    ...httpPart,
  }),
});

export const messageShape = v.object({
  contents: v.optional(json),
  metadata: v.nullish(object),
  metaData: v.nullish(object),
  ...matchable,
});

/** `where` names the value for the user, as in `billing.json: interactions[2]`. */
export function shaped<S extends v.GenericSchema>(shape: S, value: unknown, where: string): v.InferOutput<S> {
  const result = v.safeParse(shape, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message, input }] = result.issues;
  const at = (path as v.IssuePathItem[]).reduce(
    (parent, { key }) => (typeof key === 'number' ? `${parent}[${key}]` : childPath(parent, String(key))),
    '',
  );
  throw notAPact(where, input === undefined ? `${at} is missing` : `${at || 'it'} is wrong (${message.slice(0, 200)})`);
}
