export { Contract } from './contract';
export type { ContractOptions } from './contract-options';
export * from './matchers/index';
export * as MatchersV3 from './matchers/index';
export * as Matchers from './matchers/index';
export type { Plain, Template } from './matchers/matcher';
export type { MessageInteraction } from './messages/message-interaction';
export type { TopicOptions } from './messages/reader';
export type { MessageContext } from './messages/run-message-test';
