import type { Json } from './json';

/**
 * Valid JSON, in which each number keeps its spelling through lossless-json's `stringify`. Pact's verifiers tell
 * `100.0` from `100`. Such a number is an object, so the result is only to be stored or sent.
 */
export function parseAsWritten(text: string): Json {
  const { LosslessNumber, parse } = require('lossless-json') as typeof import('lossless-json');
  const parseNumber = (digits: string): unknown =>
    String(Number(digits)) === digits ? Number(digits) : new LosslessNumber(digits);
  return parse(text, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue }) as Json;
}
