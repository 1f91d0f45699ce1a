import type { ProviderState } from '@readset/contract';
import type { Matcher } from '../matchers/matcher';

type AnyMatcher = Pick<Matcher, 'pact:matcher:type'>;
type Value = string | number | boolean | AnyMatcher;

/** Matching rules that are written apart from the example, as for Pact's `withRequestMatchingRules`. */
export type ExplicitRules = Partial<
  Record<'path' | 'body' | 'header' | 'query' | 'status', ExplicitRule | ExplicitRule[]>
>;

export interface ExplicitRule {
  path?: string;
  rules: AnyMatcher[];
}

export interface MessageParts {
  headers?: Record<string, Value | Value[]>;
  /** JSON, with or without matchers; text; or bytes. */
  body?: unknown;
  contentType?: string;
}

export interface RequestExample extends MessageParts {
  method: string;
  path: string | AnyMatcher;
  query?: Record<string, Value | Value[]>;
}

export interface ResponseExample extends MessageParts {
  status: number | AnyMatcher;
}

export interface InteractionExample {
  states?: { description: string; parameters?: Record<string, unknown> }[];
  uponReceiving: string;
  withRequest: RequestExample;
  willRespondWith: ResponseExample;
}

export interface HttpDeclaration {
  description: string;
  states: ProviderState[];
  request?: RequestExample;
  response?: ResponseExample;
  requestRules?: ExplicitRules;
  responseRules?: ExplicitRules;
  ignores: string[];
}
