import { EACH_ITEM } from '@readset/contract';
import { contentOf, withContent } from '../examples/content-of';
import { isRecord } from '../examples/is-record';
import { mapFields } from '../examples/map-fields';
import { reify } from '../examples/reify';
import { isAlternatives } from '../matchers/alternatives';
import { isMatcher, MATCHER_TYPE } from '../matchers/matcher';
import { equal } from '../matchers/structure-matchers';
import type { FieldNode } from './field-node';

function mayBeAbsent(part: unknown): boolean {
  if (!isMatcher(part)) return part === undefined;
  return (isAlternatives(part) ? part.options : [contentOf(part)]).some(mayBeAbsent);
}

interface Cutting {
  /** All under it is maybe read. */
  whole: boolean;
  keepsOptional: boolean;
}

function cut(template: unknown, node: FieldNode, outer: Cutting, siblings: Record<string, unknown>[]): unknown {
  const whole = outer.whole || node.whole;
  const cutting = { ...outer, whole };
  if (isAlternatives(template)) {
    const shapes = template.options.map(reify).filter(isRecord);
    const options = template.options.map((option) => cut(option, node, cutting, shapes));
    const telling = options.find((option) => reify(option) != null && !isEmptyList(option));
    return { ...template, options, value: telling ?? options[0] };
  }
  if (isMatcher(template) && template[MATCHER_TYPE] === 'equality' && !whole) {
    // Equality on an object would forbid the very keys that are cut, so it moves down to the values.
    const pinned = (part: unknown): unknown => (isMatcher(part) ? part : equal(part));
    if (isRecord(template.value)) return cut(mapFields(template.value, pinned), node, cutting, siblings);
    if (Array.isArray(template.value) && template.value.some(isRecord))
      return cut(template.value.map(pinned), node, cutting, siblings);
  }
  if (isMatcher(template)) return withContent(template, cut(contentOf(template), node, cutting, siblings));
  if (Array.isArray(template)) return template.map((item) => cut(item, node.child(EACH_ITEM), cutting, []));
  if (!isRecord(template)) return template;
  return mapFields(template, (value, key) => {
    const child = node.child(key);
    // Pact can't say that a field may be absent, so one that is absent from any alternative is left to the recording.
    const isShown =
      (outer.keepsOptional || !mayBeAbsent(value)) && siblings.every((other) => Object.hasOwn(other, key));
    const isKept = !child.ignored && (whole || node.isMap || child.used) && isShown;
    return isKept ? cut(value, child, cutting, []) : undefined;
  });
}

function isEmptyList(value: unknown): boolean {
  return Array.isArray(value) && value.length === 0;
}

/** The example, matchers and all, with only the fields that are read or maybe read. */
export function cutDown(template: unknown, root: FieldNode, { keepsOptional = false } = {}): unknown {
  return cut(template, root, { whole: false, keepsOptional }, []);
}
