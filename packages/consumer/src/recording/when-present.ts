import type { Expectation } from '@readset/contract';
import { jsonOf } from '../examples/json-of';
import { rulesOf } from '../examples/rules-of';
import { cutDown } from './cut-down';
import type { FieldNode } from './field-node';

export function whenPresent(template: unknown, root: FieldNode): Expectation {
  const kept = cutDown(template, root, { keepsOptional: true });
  return { body: jsonOf(kept), rules: rulesOf(kept).rules ?? {} };
}
