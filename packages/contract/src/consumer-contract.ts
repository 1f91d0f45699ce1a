import type { Json, JsonObject } from './json';
import type { Recording } from './recording';

/** One consumer's interactions with one producer, from Pact files of any version, in the terms of V4. */
export interface ConsumerContract {
  consumer: string;
  producer: string;
  interactions: Interaction[];
  /** The Pact plugins that another verifier needs for the unsupported interactions. */
  plugins?: Json[];
}

export type Interaction = HttpInteraction | MessageInteraction | UnsupportedInteraction;

interface InteractionBase {
  description: string;
  states: ProviderState[];
  /** Absent in another library's file, whose fields are declared, not recorded. */
  recording?: Recording;
  /** The other entries of Pact's `comments`. */
  comments?: JsonObject;
  /** Pact's own flag, kept for other verifiers. */
  pending?: true;
  /** Why Readset can't judge it, such as an XML matching rule or a plugin. */
  unjudgeable?: string;
}

export interface HttpInteraction extends InteractionBase {
  kind: 'http';
  request: HttpRequest;
  response: HttpResponse;
}

export interface MessageInteraction extends InteractionBase, Matchable {
  kind: 'message';
  topic?: string;
  body?: Body;
  metadata?: JsonObject;
}

export interface UnsupportedInteraction extends InteractionBase {
  kind: 'unsupported';
  unjudgeable: string;
  /** As it stood in the file, so that nothing is lost. */
  original: JsonObject;
}

export interface ProviderState {
  name: string;
  params?: JsonObject;
}

export interface HttpRequest extends Matchable {
  method: string;
  path: string;
  query?: Record<string, string[]>;
  headers?: Record<string, string[]>;
  body?: Body;
}

export interface HttpResponse extends Matchable {
  status: number;
  headers?: Record<string, string[]>;
  body?: Body;
}

export type Body =
  | { kind: 'json'; contentType?: string; value: Json }
  | { kind: 'text'; contentType?: string; text: string }
  | { kind: 'binary'; contentType?: string; base64: string };

export interface Matchable {
  rules?: MatchingRules;
  /** Pact's generators, by category and then by path or name, as in a V4 file. */
  generators?: JsonObject;
}

export interface MatchingRules {
  /** By JSONPath, such as `$.items[*].sku`. */
  body?: Record<string, RuleList>;
  header?: Record<string, RuleList>;
  query?: Record<string, RuleList>;
  metadata?: Record<string, RuleList>;
  path?: RuleList;
  status?: RuleList;
}

export interface RuleList {
  combine: 'AND' | 'OR';
  matchers: MatchingRule[];
}

export type MatchingRule = { match: string } & JsonObject;
