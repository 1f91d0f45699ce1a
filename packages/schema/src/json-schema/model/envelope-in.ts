import { groupBy } from '@readset/contract';
import { areDistinct } from '../inclusion/formulas/are-tagged';
import { constantsOf } from '../inclusion/formulas/constants-of';
import type { SchemaNode } from '../schema-node';

/** Variants that are spelt as an `if` for each value of a tag, with a `then` that describes the payload. */
export interface Envelope {
  tag: string;
  cases: Case[];
  /** The tag's listed values that no `if` takes. */
  untaken: string[];
}

interface Case {
  tag: string;
  condition: SchemaNode;
  whenMet: SchemaNode;
}

export function envelopeIn(nodes: SchemaNode[]): Envelope | undefined {
  for (const [tag, cases] of groupBy(nodes.flatMap(caseIn), (each) => each.tag)) {
    const values = cases.map(({ condition }) => constantsOf(condition, tag));
    const payloads = cases.flatMap(({ whenMet }) => [...new Set(objectsDescribed(whenMet))]);
    const isPayloadShared = new Set(payloads).size < payloads.length;
    if (!isPayloadShared || !areDistinct(values)) continue;
    const taken = new Set(values.flat());
    const listed = nodes.map((node) => constantsOf(node, tag)).find(({ length }) => length > 0) ?? [];
    const untaken = listed.filter((value) => !taken.has(value));
    if (untaken.every((value) => typeof value === 'string')) return { tag, cases, untaken };
  }
  return undefined;
}

/** An `if` that is about one property, with a `then` and no `else`. */
function caseIn({ keywords: { condition, whenMet, otherwise } }: SchemaNode): Case[] {
  if (!condition || !whenMet || otherwise || condition.children.length !== 1) return [];
  const [tag, another] = new Set([...condition.keywords.properties.keys(), ...condition.keywords.required]);
  return tag !== undefined && another === undefined ? [{ tag, condition, whenMet }] : [];
}

/** The properties whose own properties a schema lists. */
function objectsDescribed(node: SchemaNode): string[] {
  return node.conjuncts
    .flatMap(({ keywords }) => [...keywords.properties])
    .filter(([, { conjuncts }]) => conjuncts.some(({ keywords }) => keywords.properties.size > 0))
    .map(([name]) => name);
}
