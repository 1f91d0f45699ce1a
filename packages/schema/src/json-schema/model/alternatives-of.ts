import { discriminatorOf } from '../discriminator-of';
import { inheritedChoice } from '../inherited-choice';
import { KINDS, type Kind } from '../keywords';
import type { SchemaNode } from '../schema-node';
import { envelopeIn } from './envelope-in';

const MOST_ALTERNATIVES = 512;

/** One way through the `anyOf`s and `oneOf`s of some schemas. */
export interface Alternative {
  /** The schemas whose own keywords all apply. */
  nodes: SchemaNode[];
  /** Schemas that apply only at times, under `if` or a dependency, and may declare more properties. */
  conditional: SchemaNode[];
  /** Null aside. */
  kinds: readonly Kind[];
  /** The values that discriminators give their properties in this alternative. */
  tags: Map<string, string[]>;
}

/** An alternative in the making. */
interface Started {
  chosen: SchemaNode[];
  /** The lists of branches, and the `then`s, among which it has chosen. */
  settled: Set<SchemaNode[] | SchemaNode>;
  tags?: [property: string, values: string[]];
}

/** The alternatives for a value that must fit all of `nodes`. */
export function alternativesOf(nodes: SchemaNode[]): Alternative[] {
  const finished: Alternative[] = [];
  const started: Started[] = [{ chosen: nodes, settled: new Set() }];
  const inherited = nodes.flatMap((node) => inheritedChoice(node) ?? []).map(({ subtypes }) => [...subtypes.keys()]);
  for (const current of started) {
    const { chosen, settled, tags } = current;
    const all = [...new Set(chosen.flatMap(({ conjuncts }) => conjuncts))];
    const kinds = KINDS.filter((kind) => kind !== 'null' && all.every((node) => allows(node, kind)));
    if (kinds.length === 0) continue;
    const listed = all
      .flatMap(({ keywords }) => [keywords.anyOf, keywords.oneOf])
      .filter((choice) => choice !== undefined)
      // A subtype that includes its parent has made the parent's choice already.
      .filter((choice) => !choice.some(({ referent }) => all.includes(referent)));
    const open = [...inherited, ...listed].filter((choice) => !settled.has(choice));
    const next = open[0] ? byBranch(current, open[0]) : byTag(current, all);
    if (next && (settled.size === 0 || started.length + next.length <= MOST_ALTERNATIVES)) started.push(...next);
    else {
      const conditional = [...open.flat(), ...all.flatMap(conditionalsOf).filter((node) => !settled.has(node))]
        .flatMap((node) => node.reach(({ branches }) => branches))
        .filter((node) => !all.includes(node));
      finished.push({ nodes: all, conditional, kinds, tags: new Map([...tagsAmong(all), ...(tags ? [tags] : [])]) });
    }
  }
  return finished;
}

function byBranch(current: Started, branches: SchemaNode[]): Started[] {
  const settled = new Set(current.settled).add(branches);
  return branches.map((branch) => ({ ...current, chosen: [...current.chosen, branch], settled }));
}

/** One for each `if` of an envelope, and one for its other tags. */
function byTag(current: Started, all: SchemaNode[]): Started[] | undefined {
  const envelope = envelopeIn(all);
  if (!envelope || envelope.cases.some(({ whenMet }) => current.settled.has(whenMet))) return undefined;
  const { tag, cases, untaken } = envelope;
  const settled = new Set([...current.settled, ...cases.map(({ whenMet }) => whenMet)]);
  const taken = cases.map(({ condition, whenMet }) => ({ chosen: [whenMet, condition, ...current.chosen], settled }));
  return untaken.length === 0 ? taken : [...taken, { chosen: current.chosen, settled, tags: [tag, untaken] }];
}

function allows({ keywords }: SchemaNode, kind: Kind): boolean {
  return keywords.constraints.every((constraint) => constraint.is !== 'type' || constraint.kinds.includes(kind));
}

function conditionalsOf({ keywords }: SchemaNode): SchemaNode[] {
  return [keywords.whenMet, keywords.otherwise, ...keywords.dependentSchemas.values()].filter(
    (node) => node !== undefined,
  );
}

/** Where one subtype extends another, the more specific names the object. */
function tagsAmong(nodes: SchemaNode[]): Map<string, string[]> {
  const tags = new Map<string, string[]>();
  for (const { property, subtypes } of nodes.flatMap((node) => discriminatorOf(node) ?? [])) {
    const [subtype] = nodes
      .filter((node) => subtypes.has(node))
      .sort((a, b) => b.conjuncts.length - a.conjuncts.length);
    const values = subtype && subtypes.get(subtype);
    if (values) tags.set(property, values);
  }
  return tags;
}
