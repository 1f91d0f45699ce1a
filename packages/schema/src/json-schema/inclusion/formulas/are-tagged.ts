import type { Json } from '@readset/contract';
import type { SchemaNode } from '../../schema-node';
import { constantsOf } from './constants-of';
import { listedValues } from './listed-values';

/**
 * Whether each branch has constants of its own, as its value or in one required property, which spares comparing every
 * pair of them.
 */
export function areTagged(branches: SchemaNode[], parent: SchemaNode): boolean {
  if (areDistinct(branches.map((node) => listedValues({ is: 'schema', node }) ?? []))) return true;
  if (!demandsObject(parent) && !branches.every(({ conjuncts }) => conjuncts.some(demandsObject))) return false;
  const names = branches[0]?.conjuncts.flatMap(({ keywords }) => keywords.required) ?? [];
  return names.some((name) => areDistinct(branches.map((branch) => tagsOf(branch, name))));
}

export function areDistinct(tags: Json[][]): boolean {
  return tags.every((own) => own.length > 0) && new Set(tags.flat()).size === tags.flat().length;
}

function tagsOf(branch: SchemaNode, name: string): Json[] {
  const parts = branch.conjuncts.map(({ keywords }) => keywords);
  const isRequired = parts.some(({ required }) => required.includes(name));
  return isRequired && !parts.some(({ nullable }) => nullable) ? constantsOf(branch, name) : [];
}

function demandsObject({ keywords }: SchemaNode): boolean {
  return keywords.constraints.some((own) => own.is === 'type' && own.kinds.join() === 'object');
}
