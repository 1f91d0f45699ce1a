import { matchesPattern } from './matches-pattern';
import type { JsonType } from './model/json-type';

/** Whether an object may not have a property of this name, unless it lists one. */
export function refuses({ nodes = [] }: JsonType, name: string): boolean {
  const all = nodes.map(({ keywords }) => keywords);
  if (all.some(({ properties }) => properties.get(name)?.spot.value === false)) return true;
  const isClosed = all.some((own) => (own.additionalProperties ?? own.unevaluatedProperties)?.spot.value === false);
  return (
    isClosed && !all.some((own) => [...own.patternProperties.keys()].some((pattern) => matchesPattern(pattern, name)))
  );
}
