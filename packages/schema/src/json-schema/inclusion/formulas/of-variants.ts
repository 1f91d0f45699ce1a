import type { Json } from '@readset/contract';
import { type Discriminator, discriminatorOf } from '../../discriminator-of';
import type { SchemaNode } from '../../schema-node';
import { areDistinct, areTagged } from './are-tagged';
import { constantsOf } from './constants-of';
import type { Formula } from './formula';
import type { Formulas } from './formulas';

/** What a schema demands by `anyOf`, `oneOf` and `discriminator`. */
export function ofVariants(parent: SchemaNode, f: Formulas): Formula[] {
  const { anyOf, oneOf } = parent.keywords;
  const discriminator = discriminatorOf(parent);
  const selected = discriminator && selectedByTag(parent, discriminator, f);
  const parts = selected ?? [];
  const variants = anyOf ?? (discriminator?.isInherited ? [...discriminator.subtypes.keys()] : []);
  if (anyOf || variants.length > 0) {
    const fitsOne = f.some(variants.map((node) => f.of(node)));
    parts.push(selected ? f.some([f.kind('object'), fitsOne]) : fitsOne);
  }
  if (oneOf) {
    const branches = oneOf.map((node) => f.of(node));
    parts.push(f.some(branches));
    if (!areTagged(oneOf, parent)) parts.push(f.not(f.make({ is: 'several', parts: branches })));
  }
  return parts;
}

/** After https://spec.openapis.org/oas/v3.1.0#discriminator-object. Undefined where some branch has no tag of its own. */
function selectedByTag(
  parent: SchemaNode,
  { property: name, subtypes }: Discriminator,
  f: Formulas,
): Formula[] | undefined {
  const tags = [...subtypes].map(([subtype, named]): Json[] => {
    // With no `mapping`, the constants that a subtype lists are likelier to be sent than its name.
    const constants = constantsOf(subtype, name);
    return constants.length === 0 || named.some((tag) => constants.includes(tag)) ? named : constants;
  });
  const isEachTagged = (parent.keywords.anyOf ?? []).every(({ referent }) => subtypes.has(referent));
  if (subtypes.size === 0 || !isEachTagged || !areDistinct(tags)) return undefined;
  const among = (values: Json[] = []): Formula => f.make({ is: 'property', name, value: f.among(values) });
  const has = f.make({ is: 'required', name });
  const selections = [...subtypes.keys()].flatMap((subtype, index) =>
    subtype === parent ? [] : f.some([f.not(f.all([f.kind('object'), has, among(tags[index])])), f.of(subtype)]),
  );
  return [has, among(tags.flat()), ...selections];
}
