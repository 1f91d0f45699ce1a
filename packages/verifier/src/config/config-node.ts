import { nearestNames, ReadsetError, tooDeep } from '@readset/contract';
import type { Document, LineCounter } from 'yaml';

interface ConfigFile {
  shownAs: string;
  document: Document;
  lines: LineCounter;
}

const NOTHING = new Set<unknown>([undefined, null, '', '~', 'null']);

function yaml(): typeof import('yaml') {
  return require('yaml') as typeof import('yaml');
}

/** A value in a YAML file, which knows its line. Every scalar is text, so that a name such as `1.10` stays as typed. */
export class ConfigNode {
  private constructor(
    private readonly file: ConfigFile,
    private readonly path: unknown[],
    private readonly value: unknown,
  ) {}

  static parse(text: string, shownAs: string): ConfigNode {
    const lines = new (yaml().LineCounter)();
    const options = {
      schema: 'failsafe',
      merge: true,
      lineCounter: lines,
      prettyErrors: false,
      logLevel: 'error',
    } as const;
    const document = yaml().parseDocument(text, options);
    const [error] = document.errors;
    if (error) {
      const place = `${shownAs}:${lines.linePos(error.pos[0]).line}`;
      if (error.code === 'RESOURCE_EXHAUSTION') throw tooDeep(place);
      const problem = error.code === 'MULTIPLE_DOCS' ? 'it holds more than one document' : error.message;
      throw new ReadsetError('bad-input', `${place}: this is not valid YAML (${problem}).`);
    }
    try {
      return new ConfigNode({ shownAs, document, lines }, [], document.toJS({ mapAsMap: true }));
    } catch (cause) {
      throw new ReadsetError('bad-input', `${shownAs}: this is not valid YAML (${(cause as Error).message}).`, {
        cause,
      });
    }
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
    if (!(this.value instanceof Map))
      throw this.refusal(`${this.name} must be a mapping, with lines like "key: value".`);
    return [...this.value].map(([key, value]) => [String(key), this.child(key, value)]);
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

  private child(key: unknown, value: unknown): ConfigNode {
    return new ConfigNode(this.file, [...this.path, key], value);
  }

  private get name(): string {
    const key = this.path.findLast((step) => typeof step === 'string');
    return key === undefined ? 'this file' : `"${key}"`;
  }

  /** The line of the last key or item on the path that the file spells out. */
  private get place(): string {
    const { isMap, isSeq, isScalar, isNode } = yaml();
    let node: unknown = this.file.document.contents;
    let offset = 0;
    for (const step of this.path) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const start = pair?.key ?? node;
      if (isNode(start) && start.range) [offset] = start.range;
    }
    return `${this.file.shownAs}:${this.file.lines.linePos(offset).line}`;
  }
}
