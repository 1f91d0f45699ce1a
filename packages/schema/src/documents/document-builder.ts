import { type Json, type JsonObject, limits, tooDeep } from '@readset/contract';
import type { Document } from './document';

/** Assembles a document from a parser's events. */
export class DocumentBuilder {
  readonly document: Document = { value: null, lines: new Map() };
  private readonly open: { container: JsonObject | Json[]; lines: Record<string, number> }[] = [];
  private key = '';
  private keyLine = 1;

  constructor(private readonly file: string) {}

  name(key: string, line: number): void {
    this.key = key;
    this.keyLine = line;
  }

  add(value: Json, line: number): void {
    const parent = this.open.at(-1);
    if (!parent) this.document.value = value;
    else if (Array.isArray(parent.container)) parent.lines[parent.container.push(value) - 1] = line;
    else {
      setOwn(parent.container, this.key, value);
      setOwn(parent.lines, this.key, this.keyLine);
    }
  }

  begin(container: JsonObject | Json[], line: number): void {
    if (this.open.length >= limits.depth) throw tooDeep(`${this.file}:${line}`);
    this.add(container, line);
    const lines = {};
    this.document.lines.set(container, lines);
    this.open.push({ container, lines });
  }

  end(): void {
    this.open.pop();
  }
}

function setOwn<Value>(object: Record<string, Value>, key: string, value: Value): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}
