import type { MatchingRules } from '../consumer-contract';
import { EACH_ITEM, EACH_VALUE, parsePath } from '../field-path';
import type { Json, JsonObject } from '../json';
import { RuleCursor } from './rule-cursor';
import { rulesInForce } from './rules-in-force';

/** These ask only for a type, or for the very value of an example, which no real record need have. */
const NOT_OF_VALUES = new Set(['type', 'equality', 'null', 'number', 'decimal', 'boolean']);

/** What a body's matchers ask of every scalar at a field's path. Undefined where they ask for no more than a type. */
export function valueTestAt(
  path: string,
  body: Json,
  rules: MatchingRules = {},
): ((actual: Json) => boolean) | undefined {
  let cursor = RuleCursor.at(rules.body);
  let example: Json | undefined = body;
  for (const step of parsePath(path)) {
    if (typeof example !== 'object' || example === null) return undefined;
    const key: string = step === EACH_ITEM || step === EACH_VALUE ? (Object.keys(example)[0] ?? '') : step;
    example = Object.hasOwn(example, key) ? (example as JsonObject)[key] : undefined;
    cursor = cursor.into(key);
  }
  const [expected, { list }] = [example, cursor];
  if (expected === undefined || typeof expected === 'object') return undefined;
  if (!list || list.matchers.every(({ match }) => NOT_OF_VALUES.has(match))) return undefined;
  return (actual) => {
    const outcome = rulesInForce({ expected, actual }, list);
    return Array.isArray(outcome) || outcome.cause === 'undecided';
  };
}
