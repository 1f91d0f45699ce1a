import { discriminatorOf } from '../../discriminator-of';
import { inheritedChoice } from '../../inherited-choice';
import type { SchemaNode } from '../../schema-node';
import { withoutWrappers } from '../../without-wrappers';
import type { Formula, SchemaShape } from './formula';
import type { Formulas } from './formulas';
import { ofUnevaluatedItems, ofUnevaluatedProperties } from './of-unevaluated';
import { ofVariants } from './of-variants';

/** What one schema object demands. The schemas that it names stay unexpanded, so this ends on recursive ones. */
export function formulaOfKeywords({ node, isBase }: SchemaShape, f: Formulas): Formula {
  const { constraints, nullable } = node.keywords;
  const combinators = [...ofIncluded(node, f), ...(isBase ? [] : ofVariants(node, f)), ...ofConditions(node, f)];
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

/** A subtype that includes its parent has made the parent's choice already. */
function ofIncluded(node: SchemaNode, f: Formulas): Formula[] {
  return node.keywords.allOf.map((included) => {
    const parent = withoutWrappers(included);
    const { anyOf, oneOf } = parent.keywords;
    const isBase = discriminatorOf(parent)?.isInherited
      ? !inheritedChoice(node)
      : (anyOf ?? oneOf)?.some(({ conjuncts }) => conjuncts.includes(node));
    return f.of(parent, isBase);
  });
}

function ofConditions({ keywords }: SchemaNode, f: Formulas): Formula[] {
  const { not, condition, whenMet, otherwise } = keywords;
  const parts: Formula[] = [];
  if (not) parts.push(f.not(f.of(not)));
  if (condition && whenMet) parts.push(f.some([f.not(f.of(condition)), f.of(whenMet)]));
  if (condition && otherwise) parts.push(f.some([f.of(condition), f.of(otherwise)]));
  return parts;
}
