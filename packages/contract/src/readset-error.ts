export type ErrorCode =
  | 'usage'
  | 'bad-input'
  | 'over-limit'
  | 'unknown-name'
  | 'conflict'
  | 'unauthorized'
  | 'forbidden'
  | 'unreachable'
  | 'mismatch';

/** A mistake that the user can mend. Its message says what happened and what to do next; it needs no stack trace. */
export class ReadsetError extends Error {
  override readonly name = 'ReadsetError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: { cause?: unknown },
  ) {
    super(message, options);
  }
}
