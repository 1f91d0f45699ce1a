import type { SchemaNode } from '../../schema-node';
import type { Formula, Selection } from './formula';
import type { Formulas } from './formulas';
import { selects } from './selects';

/** For each property that a schema names, when it evaluates it. */
type Evaluated = Map<string, Formula>;

/** What `unevaluatedProperties` demands. Opaque where a branch that applies only at times takes names that it doesn't list. */
export function ofUnevaluatedProperties(node: SchemaNode, combinators: Formula[], f: Formulas): Formula[] {
  const { unevaluatedProperties } = node.keywords;
  if (!unevaluatedProperties) return [];
  const beneath = node.reach(({ branches }) => branches);
  const takesAll = (other: SchemaNode): unknown =>
    other.keywords.additionalProperties ?? (other !== node && other.keywords.unevaluatedProperties);
  if (node.conjuncts.some(takesAll)) return [];
  const opaque = f.make({ is: 'opaque', keyword: 'unevaluatedProperties', identity: [node.serial] });
  if (beneath.some(takesAll)) return [opaque];

  const value = f.of(unevaluatedProperties);
  const namesIn = (nodes: SchemaNode[], holder: 'properties' | 'patternProperties'): string[] => [
    ...new Set(nodes.flatMap(({ keywords }) => [...keywords[holder].keys()])),
  ];
  const unlistedIn = (nodes: SchemaNode[]): Selection => ({
    is: 'properties',
    listed: namesIn(nodes, 'properties'),
    except: namesIn(nodes, 'patternProperties'),
    value,
  });
  const [never, notAlways] = [unlistedIn(beneath), unlistedIn(node.conjuncts)];
  const sometimes = never.listed.map((name) => selects(notAlways, name));
  if (never.except.length > notAlways.except.length || sometimes.includes(undefined)) return [f.make(never), opaque];

  const evaluated = evaluatedBy(node, f, new Map());
  // A branch that fails evaluates nothing, and that is no further fault.
  const excused = (name: string): Formula => f.not(f.all([...combinators, f.not(evaluated.get(name) ?? f.some([]))]));
  const named = never.listed.filter((_, index) => sometimes[index]);
  return [f.make(never), ...named.map((name) => f.some([f.make({ is: 'property', name, value }), excused(name)]))];
}

/** What `unevaluatedItems` demands. Opaque where `contains`, or a branch that applies only at times, evaluates items. */
export function ofUnevaluatedItems(node: SchemaNode, f: Formulas): Formula[] {
  const { unevaluatedItems } = node.keywords;
  if (!unevaluatedItems) return [];
  const beneath = node.reach(({ branches }) => branches);
  const index = Math.max(...beneath.map(({ keywords }) => keywords.prefixItems.length));
  const isCovered = beneath.some(
    ({ keywords: own }, at) => own.items ?? own.contains ?? (at > 0 && own.unevaluatedItems),
  );
  const isExact = beneath.length === node.conjuncts.length && !beneath.some(({ keywords }) => keywords.contains);
  return [
    ...(isCovered ? [] : [f.make({ is: 'items', index, value: f.of(unevaluatedItems) })]),
    ...(isExact ? [] : [f.make({ is: 'opaque', keyword: 'unevaluatedItems', identity: [node.serial] })]),
  ];
}

function evaluatedBy(node: SchemaNode, f: Formulas, known: Map<SchemaNode, Evaluated>): Evaluated {
  const earlier = known.get(node);
  if (earlier) return earlier;
  const evaluated: Evaluated = new Map();
  known.set(node, evaluated);
  const { properties, allOf, anyOf = [], oneOf = [], condition, whenMet, otherwise, dependentSchemas } = node.keywords;
  const ways = new Map([...properties.keys()].map((name) => [name, [f.all([])]]));
  const add = (branch: SchemaNode | undefined, ...conditions: Formula[]): void => {
    for (const [name, inner] of branch ? evaluatedBy(branch, f, known) : []) {
      const way = f.all([...conditions, inner]);
      if (!ways.get(name)?.push(way)) ways.set(name, [way]);
    }
  };
  for (const branch of allOf) add(branch);
  for (const branch of [...anyOf, ...oneOf]) add(branch, f.of(branch));
  for (const [name, branch] of dependentSchemas) add(branch, f.make({ is: 'required', name }));
  if (condition) {
    add(condition, f.of(condition));
    add(whenMet, f.of(condition));
    add(otherwise, f.not(f.of(condition)));
  }
  for (const [name, each] of ways) evaluated.set(name, f.some(each));
  return evaluated;
}
