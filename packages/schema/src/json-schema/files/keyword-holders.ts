import { isJsonObject } from '@readset/contract';
import type { Spot } from './spot';

/** Keywords that hold sample data, where `$ref` and `$id` mean nothing. */
const DATA = /^(enum|const|default|examples?|x-.*)$/;

/** Keywords whose members have names that the user chose, which may look like keywords. */
const NAMED_MEMBERS = new Set([
  'properties',
  'patternProperties',
  'dependencies',
  'dependentSchemas',
  'definitions',
  '$defs',
  'schemas',
  'responses',
  'parameters',
  'headers',
  'requestBodies',
  'content',
  'mapping',
]);

/** Every object at or under `spot` whose keys are keywords, of JSON Schema or of OpenAPI. */
export function keywordHolders(spot: Spot, found: Spot[] = []): Spot[] {
  if (isJsonObject(spot.value)) found.push(spot);
  for (const [key, value] of Object.entries(typeof spot.value === 'object' ? (spot.value ?? {}) : {})) {
    const member = typeof value === 'object' && !DATA.test(key) ? spot.get(key) : undefined;
    if (!member) continue;
    for (const inner of NAMED_MEMBERS.has(key) ? member.members() : [member]) keywordHolders(inner, found);
  }
  return found;
}
