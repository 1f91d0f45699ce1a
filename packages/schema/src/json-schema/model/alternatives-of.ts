import { KINDS, type Kind } from '../keywords';
import type { SchemaNode } from '../schema-node';
import { subtypesOf } from './subtypes-of';

const MOST_ALTERNATIVES = 512;

/** One way through the `anyOf`s and `oneOf`s of some schemas. */
export interface Alternative {
  /** The schemas whose own keywords all apply. */
  nodes: SchemaNode[];
  /** Schemas that apply only at times, under `if` or a dependency, and may declare more properties. */
  conditional: SchemaNode[];
  kinds: readonly Kind[];
}

/** The alternatives for a value that must fit all of `nodes`. */
export function alternativesOf(nodes: SchemaNode[]): Alternative[] {
  const finished: Alternative[] = [];
  const started = [{ chosen: nodes, settled: new Set<SchemaNode[]>() }];
  const subtypes = subtypesOf(nodes);
  for (const { chosen, settled } of started) {
    const all = [...new Set(chosen.flatMap(({ conjuncts }) => conjuncts))];
    const kinds = KINDS.filter((kind) => kind !== 'null' && all.every((node) => allows(node, kind)));
    if (kinds.length === 0) continue;
    const choices = [subtypes, ...all.flatMap(({ keywords }) => [keywords.anyOf, keywords.oneOf])];
    // A subtype that includes its parent has made the parent's choice already.
    const open = choices
      .filter((choice) => choice !== undefined)
      .filter(
        (choice) =>
          !settled.has(choice) && (choice === subtypes || !choice.some((branch) => all.includes(targetOf(branch)))),
      );
    const [choice] = open;
    if (choice && (settled.size === 0 || started.length + choice.length <= MOST_ALTERNATIVES)) {
      const next = new Set(settled).add(choice);
      for (const branch of choice) started.push({ chosen: [...chosen, branch], settled: next });
    } else {
      const conditional = [...open.flat(), ...all.flatMap(conditionalsOf)].flatMap((node) =>
        node.reach(({ branches }) => branches),
      );
      finished.push({ nodes: all, conditional: conditional.filter((node) => !all.includes(node)), kinds });
    }
  }
  return finished;
}

function allows({ keywords }: SchemaNode, kind: Kind): boolean {
  return keywords.constraints.every((constraint) => constraint.is !== 'type' || constraint.kinds.includes(kind));
}

function targetOf(branch: SchemaNode): SchemaNode {
  return (branch.spot.get('$ref') && branch.keywords.allOf[0]) ?? branch;
}

function conditionalsOf({ keywords }: SchemaNode): SchemaNode[] {
  return [keywords.whenMet, keywords.otherwise, ...keywords.dependentSchemas.values()].filter(
    (node) => node !== undefined,
  );
}
