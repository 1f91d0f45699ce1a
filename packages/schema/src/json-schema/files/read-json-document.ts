import { type Json, ReadsetError } from '@readset/contract';
import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Document } from './document';
import { DocumentBuilder } from './document-builder';

export function readJsonDocument(text: string, file: string): Document {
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
        builder.add(/^-?\d+$/.test(digits) ? BigInt(digits) : value, line + 1);
      },
      onError(code, _offset, _length, line) {
        const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        throw new ReadsetError('bad-input', `${file}:${line + 1}: this is not valid JSON (${cause.toLowerCase()}).`);
      },
    },
    { allowTrailingComma: true },
  );
  return builder.document;
}
