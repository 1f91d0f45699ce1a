export { Contract } from './contract';
export type { ContractOptions } from './contract-options';
export * from './matchers/index';
export * as MatchersV3 from './matchers/index';
export * as Matchers from './matchers/index';
export type { Plain, Template } from './matchers/matcher';
export type { MessageInteraction } from './messages/message-interaction';
export type { TopicOptions } from './messages/reader';
export type { MessageContext } from './messages/message-context';
export type { InteractionExample, RequestExample, ResponseExample } from './http/http-declaration';
export type { HttpContext, MockServerInfo } from './http/run-http-test';
export { SpecificationVersion } from './contract-options';
// The names that a typed `PactV3` suite imports.
export type {
  InteractionExample as V3Interaction,
  RequestExample as V3Request,
  ResponseExample as V3Response,
} from './http/http-declaration';
export type { MockServerInfo as V3MockServer } from './http/run-http-test';
