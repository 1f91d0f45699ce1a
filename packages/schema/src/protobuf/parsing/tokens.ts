import { limits, type ReadsetError, tooDeep } from '@readset/contract';
import type { Place } from '../../model';
import { invalidAt } from '../../invalid-at';

const TOKEN = /[A-Za-z_]\w*|0[xX]\w*|\.?\d(?:[eE][+-]|[\w.])*|[^]/y;
const STRING_STOP = /["'\\\n]/g;
const DEFINITION_NEXT = /\s+(?:message|enum)\s+\w/y;
const NAME_START = /^[A-Za-z_]/;
const INTEGER = /^(?:0[xX][\da-fA-F]+|0[0-7]*|[1-9]\d*)$/;
const NEWLINE = 10;
const SPACE = 32;
const SLASH = 47;
const NO_BREAK_SPACE = 0xa0;
const BYTE_ORDER_MARK = 0xfeff;

/** A cursor over the tokens of a .proto file. */
export class Tokens {
  /** Empty at the end of the file. A string keeps its quotes. */
  current = '';
  /** The comments on the lines just above the current token. */
  commentAbove = '';
  /** The comment that ends the previous token's line. */
  commentBeside = '';
  private line = 1;
  private offset = 0;
  private depth = 0;

  constructor(
    private readonly file: string,
    private readonly text: string,
  ) {
    this.next();
  }

  get place(): Place {
    return { file: this.file, line: this.line };
  }

  get atString(): boolean {
    return this.current[0] === '"' || this.current[0] === "'";
  }

  get atName(): boolean {
    return NAME_START.test(this.current);
  }

  /** `export` and `local` are keywords only before a definition, and may also begin a field's type. */
  get atVisibility(): boolean {
    DEFINITION_NEXT.lastIndex = this.offset;
    return (this.current === 'export' || this.current === 'local') && DEFINITION_NEXT.test(this.text);
  }

  next(): string {
    const { current: taken, text } = this;
    this.skipBlanks();
    const start = this.offset;
    if (text[start] === '"' || text[start] === "'") this.offset = this.endOfString(start);
    else {
      TOKEN.lastIndex = start;
      if (TOKEN.test(text)) this.offset = TOKEN.lastIndex;
    }
    this.current = text.slice(start, this.offset);
    return taken;
  }

  accept(token: string): boolean {
    if (this.current !== token) return false;
    this.next();
    return true;
  }

  expect(token: string): void {
    if (!this.accept(token)) throw this.unexpected(`"${token}"`);
  }

  name(): string {
    if (!this.atName) throw this.unexpected('a name');
    return this.next();
  }

  dottedName(): string {
    let name = this.accept('.') ? `.${this.name()}` : this.name();
    while (this.accept('.')) name += `.${this.name()}`;
    return name;
  }

  integer(): number {
    const sign = this.accept('-') ? -1 : 1;
    if (!INTEGER.test(this.current)) throw this.unexpected('a whole number');
    return sign * Number(withOctalPrefix(this.next())) || 0;
  }

  /** Adjacent strings are one. Escapes are left as written. */
  string(): string {
    if (!this.atString) throw this.unexpected('a quoted string');
    let text = '';
    while (this.atString) text += this.next().slice(1, -1);
    return text;
  }

  /** Calls `statement` until the braces that open here close. */
  block(statement: () => void): void {
    if (++this.depth > limits.depth) throw tooDeep(`${this.file}:${this.line}`);
    this.expect('{');
    while (!this.accept('}')) {
      if (this.current === '') throw this.unexpected('"}"');
      if (!this.accept(';')) statement();
    }
    this.depth--;
  }

  unexpected(wanted: string): ReadsetError {
    const found = this.current === '' ? 'the file ends' : `found ${JSON.stringify(this.current.slice(0, 40))}`;
    return invalidAt(this.place, `this is not valid Protobuf: expected ${wanted}, but ${found}.`);
  }

  private skipBlanks(): void {
    const { text } = this;
    const previousLine = this.offset === 0 ? 0 : this.line;
    let commentEndLine = 0;
    this.commentAbove = this.commentBeside = '';
    for (;;) {
      const code = text.charCodeAt(this.offset);
      if (code <= SPACE || code === NO_BREAK_SPACE || code === BYTE_ORDER_MARK) {
        if (code === NEWLINE && ++this.line > commentEndLine + 1) this.commentAbove = '';
        this.offset++;
      } else if (code === SLASH && (text[this.offset + 1] === '/' || text[this.offset + 1] === '*')) {
        if (this.line === previousLine) this.commentBeside = this.comment();
        else this.commentAbove += `${this.comment()}\n`;
        commentEndLine = this.line;
      } else return;
    }
  }

  private comment(): string {
    const start = this.offset + 2;
    const isBlock = this.text[start - 1] === '*';
    const found = this.text.indexOf(isBlock ? '*/' : '\n', start);
    if (isBlock && found < 0) throw invalidAt(this.place, 'this comment is never closed. End it with */.');
    const end = found < 0 ? this.text.length : found;
    const lines = this.text.slice(start, end).split('\n');
    this.offset = isBlock ? end + 2 : end;
    this.line += lines.length - 1;
    return lines.map((line) => line.replace(/^[\s*/]+/, '').trimEnd()).join('\n');
  }

  private endOfString(start: number): number {
    STRING_STOP.lastIndex = start + 1;
    for (;;) {
      const stop = STRING_STOP.exec(this.text)?.[0] ?? '\n';
      if (stop === '\n') throw invalidAt(this.place, 'this string is never closed. End it on the same line.');
      if (stop === this.text[start]) return STRING_STOP.lastIndex;
      if (stop === '\\') STRING_STOP.lastIndex++;
    }
  }
}

/** Protobuf writes octal as C does: 017. */
export function withOctalPrefix(digits: string): string {
  return digits.length > 1 && digits[0] === '0' ? digits.replace(/^0(?=\d+$)/, '0o') : digits;
}
