export { readAgainst } from './config/read-against';
export { type Config, DEFAULT_CONFIG, readConfig } from './config/read-config';
export { providerWithMetadata } from './replay/provider-with-metadata';
export type * from './replay/replay-options';
export { REPLAY_RULES } from './replay/replay-rules';
export { VerificationError } from './verify/verification-error';
export { verifyAnswer } from './verify/verify-answer';
export type { VerifyOptions } from './verify/verify-options';
export { verifyProducer } from './verify/verify-producer';
