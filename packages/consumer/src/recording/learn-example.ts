import { types } from 'node:util';
import { EACH_ITEM, type Json } from '@readset/contract';
import { contentOf } from '../examples/content-of';
import { isRecord } from '../examples/is-record';
import { isAlternatives } from '../matchers/alternatives';
import { isMatcher, MATCHER_TYPE } from '../matchers/matcher';
import type { FieldNode, Kind } from './field-node';

/** `exact`: a bare value. `loose`: under a matcher. `filled`: a value that a decoder made, which shows only its shape. */
type Standing = 'exact' | 'loose' | 'filled';

const MAP_MATCHERS = new Set(['values', 'eachKey', 'eachValue']);

function kindOf(value: unknown): Kind {
  if (Array.isArray(value)) return 'array';
  if (isRecord(value)) return 'object';
  if (types.isUint8Array(value)) return 'bytes';
  if (typeof value === 'bigint') return 'integer';
  return typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'boolean' : 'string';
}

/** What a decoder made of a map was taken for an object's fields. */
function makeMap(node: FieldNode): void {
  node.isMap = node.hasEntries = true;
  node.children.clear();
  for (const value of node.filled.splice(0)) learnExample(node, value, 'filled');
}

/** Notes on each path what the example holds there, in all of its alternatives. */
export function learnExample(node: FieldNode, template: unknown, standing: Standing = 'exact'): void {
  if (template === undefined) return;
  node.inExample = true;
  if (isAlternatives(template)) {
    node.optional ||= template.options.includes(undefined);
    node.nullable ||= template.options.includes(null);
    for (const option of template.options) {
      const chosen = template.kind === 'oneOf' && typeof option !== 'object';
      if (option !== null) learnExample(node, option, chosen ? 'exact' : standing);
    }
  } else if (isMatcher(template)) {
    const type = template[MATCHER_TYPE];
    if (MAP_MATCHERS.has(type) && !node.isMap && (node.children.size === 0 || node.filled.length > 0)) makeMap(node);
    if (type !== 'integer') learnExample(node, contentOf(template), type === 'equality' ? 'exact' : 'loose');
    else {
      node.holds('integer');
      node.loose = true;
    }
  } else if (Array.isArray(template)) {
    node.holds('array');
    for (const item of new Set(template)) learnExample(node.child(EACH_ITEM), item, standing);
  } else if (isRecord(template)) {
    node.holds('object');
    if (standing === 'filled') node.filled.push(template);
    for (const key of Object.keys(template)) learnExample(node.child(key), template[key], standing);
  } else if (standing !== 'filled') {
    if (template !== null) node.holds(kindOf(template));
    const isJson = typeof template === 'number' ? Number.isFinite(template) : typeof template !== 'object' || !template;
    if (isJson) node.values.push(template as Json);
    node.loose ||= standing !== 'exact' || !isJson;
  }
}
