import type { VerifyAnswer } from '@readset/contract';
import { VerificationError } from './verification-error';
import { verifyAnswer } from './verify-answer';
import type { VerifyOptions } from './verify-options';

/** `readset verify` for a test: resolves on a yes, and otherwise rejects with a `VerificationError`. */
export async function verifyProducer(options: VerifyOptions = {}): Promise<VerifyAnswer> {
  const answer = await verifyAnswer(options);
  if (answer.verdict === 'yes') return answer;
  throw new VerificationError(answer);
}
