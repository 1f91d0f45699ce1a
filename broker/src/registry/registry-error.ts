import { type ErrorCode, ReadsetError } from '@readset/contract';

/** Confluent's error codes. The first three digits of each are its HTTP status. */
const ERROR_CODES = {
  'subject-not-found': 40401,
  'version-not-found': 40402,
  'schema-not-found': 40403,
  'subject-soft-deleted': 40404,
  'subject-not-soft-deleted': 40405,
  'version-soft-deleted': 40406,
  'version-not-soft-deleted': 40407,
  'config-not-set': 40408,
  'mode-not-set': 40409,
  incompatible: 409,
  'invalid-schema': 42201,
  'invalid-version': 42202,
  'invalid-config': 42203,
  'invalid-mode': 42204,
  'not-permitted': 42205,
  referenced: 42206,
  'invalid-subject': 42208,
  'too-large': 42209,
} as const;

const CODES_BY_STATUS: Record<string, ErrorCode> = { 404: 'unknown-name', 409: 'conflict' };

export type Problem = keyof typeof ERROR_CODES;

export class RegistryError extends ReadsetError {
  readonly errorCode: number;

  constructor(problem: Problem, message: string) {
    super(CODES_BY_STATUS[String(ERROR_CODES[problem]).slice(0, 3)] ?? 'mismatch', message);
    this.errorCode = ERROR_CODES[problem];
  }
}

/** Gives the caller's mistakes in `work` this problem's code. */
export async function blaming<T>(problem: Problem, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ReadsetError)) throw error;
    throw new RegistryError(problem, `${problem === 'invalid-schema' ? 'Invalid schema: ' : ''}${error.message}`);
  }
}
