import { ReadsetError } from '../readset-error';

export function notAPact(where: string, problem: string): ReadsetError {
  return new ReadsetError(
    'bad-input',
    `${where}: ${problem}, so this is not a valid Pact file. Run the consumer's tests to write it again, or remove it.`,
  );
}
