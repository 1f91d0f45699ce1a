// What users import as `readset/verifier`. The rest of the index is for the command line.
export type { Finding, Verdict, VerifyAnswer } from '@readset/contract';
export { providerWithMetadata, VerificationError, verifyAnswer, verifyProducer } from './index';
export type * from './replay/replay-options';
export type { VerifyOptions } from './verify/verify-options';
