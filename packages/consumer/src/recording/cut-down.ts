import { EACH_ITEM } from '@readset/contract';
import { contentOf, withContent } from '../examples/content-of';
import { isRecord } from '../examples/is-record';
import { reify } from '../examples/reify';
import { isAlternatives } from '../matchers/alternatives';
import { isMatcher } from '../matchers/matcher';
import type { FieldNode } from './field-node';

/** Pact can't say that a field may be absent, so one that is absent from any alternative is left to the recording. */
function isDemanded(key: string, value: unknown, siblings: Record<string, unknown>[]): boolean {
  const mayBeAbsent = (part: unknown): boolean =>
    isMatcher(part) ? (isAlternatives(part) ? part.options : [contentOf(part)]).some(mayBeAbsent) : part === undefined;
  return !mayBeAbsent(value) && siblings.every((sibling) => Object.hasOwn(sibling, key));
}

function cut(template: unknown, node: FieldNode, inWhole: boolean, siblings: Record<string, unknown>[]): unknown {
  const whole = inWhole || node.whole;
  if (isAlternatives(template)) {
    const shapes = template.options.map(reify).filter(isRecord);
    const options = template.options.map((option) => cut(option, node, whole, shapes));
    const telling = options.find((option) => reify(option) != null && !isEmptyList(option));
    return { ...template, options, value: telling ?? options[0] };
  }
  if (isMatcher(template)) return withContent(template, cut(contentOf(template), node, whole, siblings));
  if (Array.isArray(template)) return template.map((item) => cut(item, node.child(EACH_ITEM), whole, []));
  if (!isRecord(template)) return template;
  const kept = Object.entries(template).filter(([key, value]) => {
    const child = node.child(key);
    return !child.ignored && (whole || node.isMap || child.used) && isDemanded(key, value, siblings);
  });
  return Object.fromEntries(kept.map(([key, value]) => [key, cut(value, node.child(key), whole, [])]));
}

function isEmptyList(value: unknown): boolean {
  return Array.isArray(value) && value.length === 0;
}

/** The example, matchers and all, with only the fields that are read or maybe read. */
export function cutDown(template: unknown, root: FieldNode): unknown {
  return cut(template, root, false, []);
}
