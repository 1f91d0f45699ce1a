import type { Json } from '@readset/contract';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { exactly } from '../exactly';
import { invalidAt } from '../invalid-at';
import type { Document } from './document';
import { DocumentBuilder } from './document-builder';

export function readJsonDocument(text: string, file: string, syntax: 'avro' | 'json'): Document {
  const builder = new DocumentBuilder(file);
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => builder.begin({}, line + 1),
      onArrayBegin: (_offset, _length, line) => builder.begin([], line + 1),
      onObjectEnd: () => builder.end(),
      onArrayEnd: () => builder.end(),
      onObjectProperty: (key, _offset, _length, line) => builder.name(key, line + 1),
      onLiteralValue(value: Json, offset, length, line) {
        const digits = typeof value === 'number' && length > 15 ? text.slice(offset, offset + length) : '';
        // Avro has no integer of more than 64 bits, so a longer number there is a double.
        if (syntax === 'avro') builder.add(/^-?\d{1,20}$/.test(digits) ? exactly(BigInt(digits)) : value, line + 1);
        else builder.add(exactly(/^-?\d+$/.test(digits) ? BigInt(digits) : value), line + 1);
      },
      onError(code, _offset, _length, line, column) {
        const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        throw invalidAt(
          { file, line: line + 1 },
          `this is not valid JSON (${cause.toLowerCase()} at column ${column + 1}).`,
        );
      },
    },
    { allowTrailingComma: syntax === 'json' },
  );
  return builder.document;
}
