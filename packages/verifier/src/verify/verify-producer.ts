import { unknownName, type VerifyAnswer } from '@readset/contract';
import { VerificationError } from './verification-error';
import { verifyAnswer } from './verify-answer';
import { OPTION_NAMES, type VerifyOptions } from './verify-options';

/** `readset verify` for a test: resolves on a yes, and otherwise rejects with a `VerificationError`. */
export async function verifyProducer(options: VerifyOptions = {}): Promise<VerifyAnswer> {
  // A misspelt `baseUrl` would otherwise turn the replay off, and the test would still pass.
  const stranger = Object.keys(options).find((name) => !OPTION_NAMES.includes(name));
  if (stranger !== undefined) throw unknownName('option of verifyProducer', stranger, OPTION_NAMES);
  const answer = await verifyAnswer(options);
  if (answer.verdict === 'yes') return answer;
  throw new VerificationError(answer);
}
