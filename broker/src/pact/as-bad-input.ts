import { ReadsetError } from '@readset/contract';

/** For names inside a question. Pact's clients hide the body of a 404, and a verifier takes one to mean "no pacts". */
export async function asBadInput<T>(answer: Promise<T>): Promise<T> {
  try {
    return await answer;
  } catch (cause) {
    const isMisspelt = cause instanceof ReadsetError && cause.code === 'unknown-name';
    throw isMisspelt ? new ReadsetError('bad-input', cause.message, { cause }) : cause;
  }
}
