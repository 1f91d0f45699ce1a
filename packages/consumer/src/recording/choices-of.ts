import { type Choice, EACH_ITEM, type JsonObject, kindOf } from '@readset/contract';
import { contentOf } from '../examples/content-of';
import { isRecord } from '../examples/is-record';
import { jsonOf } from '../examples/json-of';
import { reify } from '../examples/reify';
import { isAlternatives } from '../matchers/alternatives';
import { isMatcher, MATCHER_TYPE } from '../matchers/matcher';
import { like } from '../matchers/structure-matchers';
import { cutDown } from './cut-down';
import type { FieldNode } from './field-node';
import { neverNull } from './never-null';
import { whenPresent } from './when-present';

/** Only a choice that holds for every value at its path counts, so none inside another, or in a list of unlike items. */
export function choicesOf(template: unknown, node: FieldNode | undefined): Choice[] {
  if (!node || node.ignored) return [];
  if (isAlternatives(template)) {
    const options = template.options.filter((option) => isRecord(reify(option)));
    const kinds = [...new Set(template.options.map((option) => kindOf(jsonOf(option))))].filter(
      (kind) => kind !== 'null',
    );
    const inner = options.length < 2 ? choicesOf(template.kind === 'oneOf' ? options[0] : template.value, node) : [];
    if (!node.used || (options.length < 2 && kinds.length < 2)) return inner;
    const objects = options.map((option) => jsonOf(cutDown(option, node)) as JsonObject);
    const expectations = options.map((option) =>
      whenPresent(isMatcher(option) && option[MATCHER_TYPE] === 'type' ? option : like(option), node),
    );
    const withoutNull = options.map((option) => neverNull(option, node));
    return [
      {
        path: node.path,
        objects,
        ...(options.length > 0 && { expectations }),
        neverNull: withoutNull.some(({ length }) => length > 0) ? withoutNull : undefined,
        kinds: kinds.length > 1 ? kinds.sort() : undefined,
      },
      ...inner,
    ];
  }
  if (isMatcher(template)) return template.variants ? [] : choicesOf(contentOf(template), node);
  if (Array.isArray(template)) return new Set(template).size === 1 ? choicesOf(template[0], node.find(EACH_ITEM)) : [];
  return isRecord(template) ? Object.keys(template).flatMap((key) => choicesOf(template[key], node.find(key))) : [];
}
