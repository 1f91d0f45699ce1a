import { limits, tooDeep } from '@readset/contract';
import type { Spot } from './files/spot';
import { formatAt } from './format-at';
import type { Keywords } from './keywords';
import { readKeywords } from './read-keywords';
import type { SchemaGraph } from './schema-graph';

/** A level is an `allOf` and the `$ref` in it. */
const LONGEST_CHAIN = 2 * limits.depth;

let created = 0;

/** One schema object. Its keywords are read on first use, so that a large file costs only what is asked of it. */
export class SchemaNode {
  readonly serial = created++;
  private read: Keywords | undefined;
  private named: SchemaNode[] | undefined;
  private included: SchemaNode[] | undefined;

  constructor(
    readonly spot: Spot,
    readonly graph: SchemaGraph,
  ) {}

  get keywords(): Keywords {
    this.read ??= readKeywords(this.spot, this.graph);
    return this.read;
  }

  /** The schemas that may apply to the same value, and that may declare its properties. */
  get branches(): SchemaNode[] {
    const { allOf, anyOf = [], oneOf = [], condition, whenMet, otherwise, dependentSchemas } = this.keywords;
    return [...allOf, ...anyOf, ...oneOf, condition, whenMet, otherwise, ...dependentSchemas.values()].filter(
      (node) => node !== undefined,
    );
  }

  /** Every schema that this one names. */
  get children(): SchemaNode[] {
    const { keywords: own } = this;
    this.named ??= [
      ...this.branches,
      ...own.properties.values(),
      ...own.patternProperties.values(),
      ...own.prefixItems,
      own.additionalProperties,
      own.unevaluatedProperties,
      own.propertyNames,
      own.items,
      own.unevaluatedItems,
      own.contains,
      own.not,
    ].filter((node) => node !== undefined);
    return this.named;
  }

  /** Itself, and all that it takes in through `$ref` and `allOf`. */
  get conjuncts(): SchemaNode[] {
    if (this.included) return this.included;
    // Each link of a chain lists the rest, so one that is too long would take quadratic time.
    const depths = new Map<SchemaNode, number>([[this, 0]]);
    for (const [node, depth] of depths) {
      if (depth > LONGEST_CHAIN) throw tooDeep(`${this.spot.place.file}:${this.spot.place.line}`);
      for (const part of node.keywords.allOf) if (!depths.has(part)) depths.set(part, depth + 1);
    }
    this.included = [...depths.keys()];
    return this.included;
  }

  /** Itself, or what it refers to. */
  get referent(): SchemaNode {
    return this.reach((node) => (node.spot.get('$ref') ? node.keywords.allOf.slice(0, 1) : [])).at(-1) ?? this;
  }

  /** Whether it demands no more than its `$ref` and `allOf` do. */
  get addsNothing(): boolean {
    const { constraints, required, dependentRequired, allOf } = this.keywords;
    return constraints.length + required.length + dependentRequired.size === 0 && this.children.length === allOf.length;
  }

  get format(): string | undefined {
    return formatAt(this.spot);
  }

  reach(next: (node: SchemaNode) => SchemaNode[]): SchemaNode[] {
    const reached = new Set<SchemaNode>([this]);
    for (const node of reached) for (const other of next(node)) reached.add(other);
    return [...reached];
  }

  /** Whether it has an annotation such as `deprecated: true`. */
  isMarked(annotation: string): boolean {
    return this.conjuncts.some(({ spot }) => spot.isTrue(annotation));
  }
}
