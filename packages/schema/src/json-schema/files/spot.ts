import { isJsonObject, type Json } from '@readset/contract';
import { invalidAt } from '../../invalid-at';
import type { Place } from '../../model';
import type { Document } from '../../documents/document';

/** A value, with where it stands in its file. There is one spot for each position. */
export class Spot {
  private children: Map<string, Spot> | undefined;

  constructor(
    private readonly document: Document,
    readonly place: Place,
    readonly value: Json = document.value,
    readonly key: string = '',
    readonly parent?: Spot,
  ) {}

  /** As a JSON Pointer. */
  get pointer(): string {
    return this.parent ? `${this.parent.pointer}/${this.key.replaceAll('~', '~0').replaceAll('/', '~1')}` : '';
  }

  get(key: string): Spot | undefined {
    const { value, document } = this;
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    this.children ??= new Map();
    let child = this.children.get(key);
    if (!child) {
      const place = { file: this.place.file, line: document.lines.get(value)?.[key] ?? this.place.line };
      child = new Spot(document, place, Reflect.get(value, key) as Json, key, this);
      this.children.set(key, child);
    }
    return child;
  }

  /** The members of an object or an array. */
  members(): Spot[] {
    const keys = typeof this.value === 'object' ? Object.keys(this.value ?? {}) : [];
    return keys.flatMap((key) => this.get(key) ?? []);
  }

  /** The member `key`, if it is a string. */
  text(key: string): string | undefined {
    const member = isJsonObject(this.value) ? this.value[key] : undefined;
    return typeof member === 'string' ? member : undefined;
  }

  isTrue(key: string): boolean {
    return isJsonObject(this.value) && this.value[key] === true;
  }

  refuse(cause: string): never {
    throw invalidAt(this.place, `${cause}.`);
  }
}
