import type { Json } from './json';
import { limits } from './limits';
import { ReadsetError } from './readset-error';
import { tooDeep } from './too-deep';

const MAY_HOLD_LONG_INTEGER = /(?:^|[:,[])\s*-?\d{16}/;

/** Parses JSON, keeping integers past 2^53 exact as bigints. `shownAs` names the text in errors. */
export function parseJson(text: string, shownAs: string): Json {
  let value: Json;
  try {
    value = JSON.parse(text) as Json;
  } catch (cause) {
    throw new ReadsetError('bad-input', describeSyntaxError(text, shownAs), { cause });
  }
  if (isDeeperThan(value, limits.depth)) throw tooDeep(shownAs);
  if (!MAY_HOLD_LONG_INTEGER.test(text)) return value;
  const { parse, isInteger } = require('lossless-json') as typeof import('lossless-json');
  const parseNumber = (digits: string): number | bigint =>
    isInteger(digits) && !Number.isSafeInteger(Number(digits)) ? BigInt(digits) : Number(digits);
  return parse(text, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue }) as Json;
}

function isDeeperThan(value: Json, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1));
}

/** V8's own message quotes the text, which may be private, and often gives no position. */
function describeSyntaxError(text: string, shownAs: string): string {
  if (text.trim() === '') return `${shownAs}: it is empty, where JSON was expected.`;
  const { visit, printParseErrorCode } = require('jsonc-parser') as typeof import('jsonc-parser');
  let description: string | undefined;
  const checkDepth = (
    _offset: number,
    _length: number,
    _line: number,
    _column: number,
    path: () => unknown[],
  ): void => {
    if (path().length > limits.depth) throw tooDeep(shownAs);
  };
  visit(
    text,
    {
      onObjectBegin: checkDepth,
      onArrayBegin: checkDepth,
      onError(code, _offset, _length, line) {
        const cause = printParseErrorCode(code).replace(/(?<=.)[A-Z]/g, ' $&');
        description ??= `${shownAs}:${line + 1}: this is not valid JSON (${cause.toLowerCase()}).`;
      },
    },
    { disallowComments: true },
  );
  return description ?? `${shownAs}: this is not valid JSON.`;
}
