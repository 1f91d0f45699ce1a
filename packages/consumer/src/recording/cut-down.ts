import { EACH_ITEM } from '@readset/contract';
import { contentOf, withContent } from '../examples/content-of';
import { isRecord } from '../examples/is-record';
import { mapFields } from '../examples/map-fields';
import { reify } from '../examples/reify';
import { isAlternatives } from '../matchers/alternatives';
import { isMatcher, MATCHER_TYPE } from '../matchers/matcher';
import { equal } from '../matchers/structure-matchers';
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
  if (isMatcher(template) && template[MATCHER_TYPE] === 'equality' && !whole) {
    // Equality on an object would forbid the very keys that are cut, so it moves down to the values.
    const pinned = (part: unknown): unknown => (isMatcher(part) ? part : equal(part));
    if (isRecord(template.value)) return cut(mapFields(template.value, pinned), node, whole, siblings);
    if (Array.isArray(template.value) && template.value.some(isRecord))
      return cut(template.value.map(pinned), node, whole, siblings);
  }
  if (isMatcher(template)) return withContent(template, cut(contentOf(template), node, whole, siblings));
  if (Array.isArray(template)) return template.map((item) => cut(item, node.child(EACH_ITEM), whole, []));
  if (!isRecord(template)) return template;
  return mapFields(template, (value, key) => {
    const child = node.child(key);
    const isKept = !child.ignored && (whole || node.isMap || child.used) && isDemanded(key, value, siblings);
    return isKept ? cut(value, child, whole, []) : undefined;
  });
}

function isEmptyList(value: unknown): boolean {
  return Array.isArray(value) && value.length === 0;
}

/** The example, matchers and all, with only the fields that are read or maybe read. */
export function cutDown(template: unknown, root: FieldNode): unknown {
  return cut(template, root, false, []);
}
