import type { Json } from '@readset/contract';
import type { SchemaNode } from '../schema-node';
import { constantsOf } from './constants-of';
import type { Formula } from './formula';
import type { Formulas } from './formulas';

/** What one schema object demands. The schemas that it names stay unexpanded, so this ends on recursive ones. */
export function formulaOfKeywords(node: SchemaNode, f: Formulas): Formula {
  const { constraints, nullable } = node.keywords;
  const demanded = f.all([
    ...constraints.map((constraint) => (constraint.is === 'enum' ? f.among(constraint.values) : f.make(constraint))),
    ...ofObjects(node, f),
    ...ofArrays(node, f),
    ...ofCombinators(node, f),
    ...ofUnevaluated(node, f),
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

function ofArrays({ keywords, serial }: SchemaNode, f: Formulas): Formula[] {
  const { prefixItems, items, contains, minContains = 1, maxContains } = keywords;
  const parts = prefixItems.map((node, index) => f.make({ is: 'item', index, value: f.of(node) }));
  if (items) parts.push(f.make({ is: 'items', index: prefixItems.length, value: f.of(items) }));
  if (contains && minContains > 0) {
    const lacks = f.make({ is: 'items', index: 0, value: f.not(f.of(contains)) });
    parts.push(f.not(f.all([f.kind('array'), lacks])));
  }
  if (contains && (minContains > 1 || maxContains !== undefined)) {
    parts.push(f.make({ is: 'opaque', keyword: maxContains === undefined ? 'minContains' : 'maxContains', serial }));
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
    if (
      !areTagged(oneOf) ||
      !(demandsObject(parent) || oneOf.every(({ conjuncts }) => conjuncts.some(demandsObject)))
    ) {
      parts.push(f.not(f.some(branches.map((branch, index) => f.all([branch, f.some(branches.slice(index + 1))])))));
    }
  }
  if (not) parts.push(f.not(f.of(not)));
  if (condition && whenMet) parts.push(f.some([f.not(f.of(condition)), f.of(whenMet)]));
  if (condition && otherwise) parts.push(f.some([f.of(condition), f.of(otherwise)]));
  return parts;
}

/** Whether a required property has other constants in each branch, which spares comparing every pair of them. */
function areTagged(branches: SchemaNode[]): boolean {
  const names = branches[0]?.conjuncts.flatMap(({ keywords }) => keywords.required) ?? [];
  return names.some((name) => {
    const tags = branches.map((branch) => tagsOf(branch, name));
    return tags.every((own) => own.length > 0) && new Set(tags.flat()).size === tags.flat().length;
  });
}

function tagsOf(branch: SchemaNode, name: string): Json[] {
  const parts = branch.conjuncts.map(({ keywords }) => keywords);
  const isRequired = parts.some(({ required }) => required.includes(name));
  return isRequired && !parts.some(({ nullable }) => nullable) ? constantsOf(branch, name) : [];
}

function demandsObject({ keywords }: SchemaNode): boolean {
  return keywords.constraints.some((own) => own.is === 'type' && own.kinds.join() === 'object');
}

/** Exact where only `allOf` and `$ref` lie beneath. Otherwise it covers the members that no branch could evaluate. */
function ofUnevaluated(node: SchemaNode, f: Formulas): Formula[] {
  const { unevaluatedProperties, unevaluatedItems } = node.keywords;
  if (!unevaluatedProperties && !unevaluatedItems) return [];
  const reached = node.reach(({ branches }) => branches);
  const beneath = reached.map(({ keywords }) => keywords);
  const isExact = reached.every(({ branches, keywords }) => branches.length === keywords.allOf.length);
  const opaque = (keyword: string): Formula => f.make({ is: 'opaque', keyword, serial: node.serial });
  const parts: Formula[] = [];
  if (unevaluatedProperties) {
    const listed = beneath.flatMap(({ properties }) => [...properties.keys()]);
    const except = beneath.flatMap(({ patternProperties }) => [...patternProperties.keys()]);
    const isCovered = beneath.some(
      (own, index) => own.additionalProperties ?? (index > 0 && own.unevaluatedProperties),
    );
    if (!isCovered) parts.push(f.make({ is: 'properties', listed, except, value: f.of(unevaluatedProperties) }));
    if (!isExact) parts.push(opaque('unevaluatedProperties'));
  }
  if (unevaluatedItems) {
    const index = Math.max(...beneath.map(({ prefixItems }) => prefixItems.length));
    const isCovered = beneath.some((own, at) => own.items ?? own.contains ?? (at > 0 && own.unevaluatedItems));
    if (!isCovered) parts.push(f.make({ is: 'items', index, value: f.of(unevaluatedItems) }));
    if (!isExact || beneath.some(({ contains }) => contains)) parts.push(opaque('unevaluatedItems'));
  }
  return parts;
}
