import { isJsonObject, type Json, nearestNames, ReadsetError } from '@readset/contract';
import { type Document, readYamlAsText } from '@readset/schema';

interface ConfigFile {
  shownAs: string;
  lines: Document['lines'];
}

const NOTHING = new Set<unknown>([undefined, null, '', '~', 'null']);

/** A value in a YAML file, which knows its line. Every scalar is text, so that a name such as `1.10` stays as typed. */
export class ConfigNode {
  private constructor(
    private readonly file: ConfigFile,
    private readonly value: Json | undefined,
    private readonly name: string,
    /** That of the last key or item on the way here that the file spells out. */
    private readonly line: number,
  ) {}

  static parse(text: string, shownAs: string): ConfigNode {
    const { value, lines } = readYamlAsText(text, shownAs);
    return new ConfigNode({ shownAs, lines }, value, 'this file', 1);
  }

  get isAbsent(): boolean {
    return NOTHING.has(this.value);
  }

  get isText(): boolean {
    return typeof this.value === 'string';
  }

  text(): string | undefined {
    if (this.isAbsent) return undefined;
    if (typeof this.value !== 'string') throw this.refusal(`${this.name} must be one value, not a list or a mapping.`);
    return this.value.trim();
  }

  /** A path that was typed on Windows holds elsewhere too. */
  path(): string | undefined {
    return this.text()?.replaceAll('\\', '/');
  }

  /** One value stands for a list of one. */
  items(): ConfigNode[] {
    if (!Array.isArray(this.value)) return this.isAbsent ? [] : [this];
    return this.value.map((item, index) => this.child(index, item));
  }

  texts(): string[] {
    return this.items().flatMap((item) => item.text() ?? []);
  }

  entries(): [string, ConfigNode][] {
    if (this.isAbsent) return [];
    if (!isJsonObject(this.value)) throw this.refusal(`${this.name} must be a mapping, with lines like "key: value".`);
    return Object.entries(this.value).map(([key, value]) => [key, this.child(key, value)]);
  }

  /** A node for each of the keys, absent where the mapping lacks it. Any other key is refused. */
  members<Key extends string>(keys: readonly Key[]): Record<Key, ConfigNode> {
    const given = new Map(this.entries());
    for (const [key, node] of given) {
      if (keys.includes(key as Key)) continue;
      const [nearest] = nearestNames(key, keys);
      throw node.refusal(`"${key}" is not a key of ${this.name}. Nearest: ${nearest}. It takes ${keys.join(', ')}.`);
    }
    const members = keys.map((key) => [key, given.get(key) ?? this.child(key, undefined)]);
    return Object.fromEntries(members) as Record<Key, ConfigNode>;
  }

  /** Puts this place in front of any user's mistake that `read` finds. */
  blame<T>(read: () => T): T {
    try {
      return read();
    } catch (cause) {
      if (!(cause instanceof ReadsetError)) throw cause;
      throw new ReadsetError(cause.code, `${this.place}: ${cause.message}`, { cause });
    }
  }

  refusal(problem: string): ReadsetError {
    return new ReadsetError('bad-input', `${this.place}: ${problem}`);
  }

  private child(key: string | number, value: Json | undefined): ConfigNode {
    const line = this.file.lines.get(this.value as object)?.[key] ?? this.line;
    return new ConfigNode(this.file, value, typeof key === 'string' ? `"${key}"` : this.name, line);
  }

  private get place(): string {
    return `${this.file.shownAs}:${this.line}`;
  }
}
