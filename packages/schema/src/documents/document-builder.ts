import { type Json, type JsonObject, limits, tooDeep } from '@readset/contract';
import type { Document } from './document';

/** Assembles a document from a parser's events. */
export class DocumentBuilder {
  readonly document: Document = { value: null, lines: new Map() };
  private readonly open: (JsonObject | Json[])[] = [];
  private key = '';
  private keyLine = 1;

  constructor(private readonly file: string) {}

  name(key: string, line: number): void {
    this.key = key;
    this.keyLine = line;
  }

  add(value: Json, line: number): void {
    const parent = this.open.at(-1);
    if (!parent) {
      this.document.value = value;
      return;
    }
    const [key, at] = Array.isArray(parent) ? [String(parent.length), line] : [this.key, this.keyLine];
    this.document.lines.get(parent)?.set(key, at);
    if (key !== '__proto__') (parent as JsonObject)[key] = value;
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  }

  begin(container: JsonObject | Json[], line: number): void {
    if (this.open.length >= limits.depth) throw tooDeep(`${this.file}:${line}`);
    this.add(container, line);
    this.document.lines.set(container, new Map());
    this.open.push(container);
  }

  end(): void {
    this.open.pop();
  }
}
