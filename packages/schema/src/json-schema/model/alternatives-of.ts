import { discriminatorOf } from '../discriminator-of';
import { inheritedChoice } from '../inherited-choice';
import { KINDS, type Kind } from '../keywords';
import type { SchemaNode } from '../schema-node';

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

/** The alternatives for a value that must fit all of `nodes`. */
export function alternativesOf(nodes: SchemaNode[]): Alternative[] {
  const finished: Alternative[] = [];
  const started = [{ chosen: nodes, settled: new Set<SchemaNode[]>() }];
  const inherited = nodes.flatMap((node) => inheritedChoice(node) ?? []).map(({ subtypes }) => [...subtypes.keys()]);
  for (const { chosen, settled } of started) {
    const all = [...new Set(chosen.flatMap(({ conjuncts }) => conjuncts))];
    const kinds = KINDS.filter((kind) => kind !== 'null' && all.every((node) => allows(node, kind)));
    if (kinds.length === 0) continue;
    const listed = all
      .flatMap(({ keywords }) => [keywords.anyOf, keywords.oneOf])
      .filter((choice) => choice !== undefined)
      // A subtype that includes its parent has made the parent's choice already.
      .filter((choice) => !choice.some(({ referent }) => all.includes(referent)));
    const open = [...inherited, ...listed].filter((choice) => !settled.has(choice));
    const [choice] = open;
    if (choice && (settled.size === 0 || started.length + choice.length <= MOST_ALTERNATIVES)) {
      const next = new Set(settled).add(choice);
      for (const branch of choice) started.push({ chosen: [...chosen, branch], settled: next });
    } else {
      const conditional = [...open.flat(), ...all.flatMap(conditionalsOf)]
        .flatMap((node) => node.reach(({ branches }) => branches))
        .filter((node) => !all.includes(node));
      finished.push({ nodes: all, conditional, kinds, tags: tagsAmong(all) });
    }
  }
  return finished;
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
