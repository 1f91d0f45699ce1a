import type { SchemaNode } from '../schema-node';
import { areTagged } from './are-tagged';
import type { Formula } from './formula';
import type { Formulas } from './formulas';
import { ofUnevaluatedItems, ofUnevaluatedProperties } from './of-unevaluated';

/** What one schema object demands. The schemas that it names stay unexpanded, so this ends on recursive ones. */
export function formulaOfKeywords(node: SchemaNode, f: Formulas): Formula {
  const { constraints, nullable } = node.keywords;
  const combinators = ofCombinators(node, f);
  const demanded = f.all([
    ...constraints.map((constraint) => (constraint.is === 'enum' ? f.among(constraint.values) : f.make(constraint))),
    ...ofObjects(node, f),
    ...ofArrays(node, f),
    ...combinators,
    ...ofUnevaluatedProperties(node, combinators, f),
    ...ofUnevaluatedItems(node, f),
  ]);
  return nullable ? f.some([f.kind('null'), demanded]) : demanded;
}

function ofObjects({ keywords }: SchemaNode, f: Formulas): Formula[] {
  const { properties, patternProperties, additionalProperties, propertyNames } = keywords;
  const has = (name: string): Formula => f.make({ is: 'required', name });
  const given = (name: string, demanded: Formula): Formula =>
    f.some([f.not(f.all([f.kind('object'), has(name)])), demanded]);
  const parts = [
    ...keywords.required.map(has),
    ...[...properties].map(([name, node]) => f.make({ is: 'property', name, value: f.of(node) })),
    ...[...patternProperties].map(([matching, node]) =>
      f.make({ is: 'properties', matching, listed: [], except: [], value: f.of(node) }),
    ),
    ...[...keywords.dependentRequired].map(([name, names]) => given(name, f.all(names.map(has)))),
    ...[...keywords.dependentSchemas].map(([name, node]) => given(name, f.of(node))),
  ];
  if (additionalProperties) {
    const [listed, except] = [[...properties.keys()], [...patternProperties.keys()]];
    parts.push(f.make({ is: 'properties', listed, except, value: f.of(additionalProperties) }));
  }
  if (propertyNames) parts.push(f.make({ is: 'propertyNames', value: f.of(propertyNames) }));
  return parts;
}

function ofArrays({ keywords }: SchemaNode, f: Formulas): Formula[] {
  const { prefixItems, items, contains, minContains = 1, maxContains } = keywords;
  const parts = prefixItems.map((node, index) => f.make({ is: 'item', index, value: f.of(node) }));
  if (items) parts.push(f.make({ is: 'items', index: prefixItems.length, value: f.of(items) }));
  if (contains && minContains > 0) {
    const lacks = f.make({ is: 'items', index: 0, value: f.not(f.of(contains)) });
    parts.push(f.not(f.all([f.kind('array'), lacks])));
  }
  if (contains && (minContains > 1 || maxContains !== undefined)) {
    const keyword = maxContains === undefined ? 'minContains' : 'maxContains';
    parts.push(f.make({ is: 'opaque', keyword, identity: [f.of(contains).id, minContains, maxContains ?? -1] }));
  }
  return parts;
}

function ofCombinators(parent: SchemaNode, f: Formulas): Formula[] {
  const { keywords } = parent;
  const { allOf, anyOf, oneOf, not, condition, whenMet, otherwise } = keywords;
  const parts = allOf.map((node) => f.of(node));
  if (anyOf) parts.push(f.some(anyOf.map((node) => f.of(node))));
  if (oneOf) {
    const branches = oneOf.map((node) => f.of(node));
    parts.push(f.some(branches));
    if (!areTagged(oneOf, parent)) parts.push(f.not(f.make({ is: 'several', parts: branches })));
  }
  if (not) parts.push(f.not(f.of(not)));
  if (condition && whenMet) parts.push(f.some([f.not(f.of(condition)), f.of(whenMet)]));
  if (condition && otherwise) parts.push(f.some([f.of(condition), f.of(otherwise)]));
  return parts;
}
