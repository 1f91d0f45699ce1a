import { type ErrorCode, limits, ReadsetError } from '@readset/contract';
import type { Failure } from './face';

const STATUSES: Record<ErrorCode, number> = {
  usage: 400,
  'bad-input': 400,
  unauthorized: 401,
  forbidden: 403,
  'unknown-name': 404,
  conflict: 409,
  'over-limit': 413,
  mismatch: 422,
  unreachable: 503,
};

export function failureOf(error: unknown): Failure {
  if (error instanceof ReadsetError)
    return { status: STATUSES[error.code], code: error.code, message: error.message, error };
  // Express and its body parser mark the caller's mistakes with a status.
  const { status = 500, message } = Object(error) as { status?: number; message?: string };
  if (status === 413) {
    return {
      status,
      code: 'over-limit',
      message: `The request is larger than the limit of ${limits.requestBytes >> 20} MiB.`,
      error,
    };
  }
  if (status < 500) return { status, code: 'bad-input', message: `The request can't be read: ${message}.`, error };
  return {
    status: 500,
    code: 'internal',
    message: 'The broker failed. Its log has the cause; please report it.',
    error,
  };
}
