import { type Json, type JsonObject, limits, ReadsetError } from '@readset/contract';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { invalidAt } from './invalid-at';

export interface CommentedJson {
  value: Json;
  /** The line on which each list opens, and on which each object has its `name`, or else opens. */
  lines: Map<Json, number>;
}

/** Reads JSON with the comments that Apache Avro allows. Integers stay exact. */
export function readCommentedJson(text: string, file: string): CommentedJson {
  const top: Json[] = [];
  const open: (Json[] | JsonObject)[] = [top];
  const lines = new Map<Json, number>();
  let key = '';

  function add(value: Json): void {
    const parent = open.at(-1) ?? top;
    if (Array.isArray(parent)) parent.push(value);
    else if (key === '__proto__') Object.defineProperty(parent, key, { value, enumerable: true, configurable: true });
    else parent[key] = value;
  }

  function enter(container: Json[] | JsonObject, line: number): void {
    if (open.length > limits.depth) {
      throw new ReadsetError('over-limit', `${file}:${line + 1}: it is nested deeper than ${limits.depth} levels.`);
    }
    add(container);
    open.push(container);
    lines.set(container, line + 1);
  }

  const json = text.replace(/^\uFEFF/, '');
  visit(
    json,
    {
      onObjectBegin: (_offset, _length, line) => enter({}, line),
      onArrayBegin: (_offset, _length, line) => enter([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty(property, _offset, _length, line) {
        key = property;
        if (key === 'name') lines.set(open.at(-1) ?? top, line + 1);
      },
      onLiteralValue(value: Json, offset, length) {
        const digits = typeof value === 'number' && !Number.isSafeInteger(value) && json.slice(offset, offset + length);
        add(digits && /^-?\d{1,20}$/.test(digits) ? BigInt(digits) : value);
      },
      onError(code, _offset, _length, line, column) {
        const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        throw invalidAt(
          { file, line: line + 1 },
          `it is not valid JSON: ${cause.toLowerCase()} at column ${column + 1}.`,
        );
      },
    },
    { allowEmptyContent: true },
  );
  const [value] = top;
  if (value === undefined) throw new ReadsetError('bad-input', `${file}: it is empty, so it holds no Avro schema.`);
  return { value, lines };
}
