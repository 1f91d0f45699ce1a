import type { ProviderState } from '@readset/contract';

/** An object that it returns supplies the values of `fromProviderState`. */
// oxlint-disable-next-line typescript/no-explicit-any -- each handler knows its own parameters
export type StateFunction = (params: any) => unknown;

export type StateHandler = StateFunction | { setup?: StateFunction; teardown?: StateFunction };

export interface MessageRequest {
  description: string;
  providerStates: ProviderState[];
}

/** Returns the message: an object, text, bytes with or without Confluent's prefix, or null for a tombstone. */
export type MessageProvider = (request: MessageRequest) => unknown;

/** A request that is about to be replayed. What a filter changes in it is sent. */
export interface FilteredRequest {
  method: string;
  /** The path and the query. */
  url: string;
  path: string;
  /** Names are in lower case. */
  headers: Record<string, string | string[] | undefined>;
  /** Parsed where it is JSON, and otherwise text or bytes. */
  // oxlint-disable-next-line typescript/no-explicit-any -- each filter knows its own requests
  body: any;
}

/** It may be async. One that takes `next`, as Pact's filters do, must call it. */
export type RequestFilter = (request: FilteredRequest, response: unknown, next: (error?: unknown) => void) => unknown;

export interface ReplayOptions {
  /** Where the producer is running. Without it no request is replayed. */
  baseUrl?: string;
  /** Where to POST each provider state that has no handler. */
  stateUrl?: string;
  /** Where to POST for each message that has no function. */
  messageUrl?: string;
  /** Added to every request, in place of the contract's own of that name. A list holds `Name: value` lines. */
  headers?: Record<string, string> | string[];
  /** Changes each replayed request once its states are set up, as to add a fresh token. */
  requestFilter?: RequestFilter;
  /** For each request, state and message: milliseconds, or a duration such as `30s`. By default 10 seconds. */
  timeout?: number | string;
  /** How many interactions run at once. By default one, since they share the producer's data. */
  concurrency?: number;
  /** By the state's name. */
  stateHandlers?: Record<string, StateHandler>;
  /** By the interaction's description. */
  messageProviders?: Record<string, MessageProvider>;
  /** Before each interaction's states are set up, and after they are torn down. */
  beforeEach?: () => unknown;
  afterEach?: () => unknown;
  onProgress?: (done: number, total: number) => void;
}
