import {
  childPath,
  EACH_ITEM,
  EACH_VALUE,
  type Json,
  type MaybeReason,
  type PathStep,
  type RecordedField,
} from '@readset/contract';

export type Kind = NonNullable<RecordedField['kinds']>[number];

/** From the weakest claim to the strongest, which replaces it. */
const REASONS: MaybeReason[] = ['untested-code', 'not-in-example', 'copied', 'untracked'];

function camelCase(name: string): string {
  return name.replace(/(?!^)_([a-z])/g, (_match, letter: string) => letter.toUpperCase());
}

/** All that is known of one path in a payload: what the examples held there, and what the code did with it. */
export class FieldNode {
  readonly children = new Map<PathStep, FieldNode>();

  inExample = false;
  readonly kinds: Kind[] = [];
  /** The strings, numbers, booleans and nulls of the examples, with repeats. */
  readonly values: Json[] = [];
  /** The objects that a decoder made here. */
  readonly filled: object[] = [];
  /** A matcher allows values beside the example's. */
  loose = false;
  /** Its keys are data, not names of fields, so listing them makes no copy. */
  hasEntries = false;
  /** A matcher says so too, and its entries are all one node. */
  isMap = false;
  optional = false;
  nullable = false;
  ignored = false;

  read?: string;
  maybe?: RecordedField['maybe'];
  closed?: RecordedField['closed'];
  /** How often the code has asked for it, or listed its keys. */
  touches = 0;

  constructor(
    readonly path: string = '',
    /** Protobuf decoders spell one field `order_id` or `orderId`, by their options. */
    private readonly camelCases: boolean = false,
  ) {}

  child(asked: PathStep): FieldNode {
    const step = this.stepFor(asked);
    let child = this.children.get(step);
    if (!child) this.children.set(step, (child = new FieldNode(childPath(this.path, step), this.camelCases)));
    return child;
  }

  find(asked: PathStep): FieldNode | undefined {
    return this.children.get(this.stepFor(asked));
  }

  holds(kind: Kind): void {
    if (!this.kinds.includes(kind)) this.kinds.push(kind);
  }

  /** Whether everything under it is maybe read. */
  get whole(): boolean {
    return this.maybe?.reason === 'copied' || this.maybe?.reason === 'untracked';
  }

  /** Whether it, or anything under it, is read or maybe read. */
  get used(): boolean {
    if (this.read !== undefined || this.maybe) return true;
    for (const child of this.children.values()) if (child.used) return true;
    return false;
  }

  /** Returns whether that is news. */
  suspect(reason: MaybeReason, location?: string): boolean {
    if (this.maybe && REASONS.indexOf(this.maybe.reason) >= REASONS.indexOf(reason)) return false;
    this.maybe = location === undefined ? { reason } : { reason, location };
    return true;
  }

  /** Names from the source, each also under the spelling that the example has. */
  inEitherSpelling<T>(names: Map<string, T>): Map<string, T> {
    return this.camelCases
      ? new Map([...[...names].map(([name, value]) => [camelCase(name), value] as const), ...names])
      : names;
  }

  private stepFor(asked: PathStep): PathStep {
    if (this.isMap && asked !== EACH_ITEM) return EACH_VALUE;
    if (!this.camelCases || typeof asked !== 'string' || this.children.has(asked)) return asked;
    const camel = camelCase(asked);
    return this.children.has(camel) ? camel : asked;
  }
}
