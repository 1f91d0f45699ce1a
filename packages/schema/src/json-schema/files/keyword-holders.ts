import { isJsonObject } from '@readset/contract';
import type { Spot } from './spot';

/** Keywords that hold sample data or prose, where `$ref` and `$id` lead to no schema. */
export const DATA = /^(enum|const|default|examples?|description|x-.*)$/;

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
    // A file may hold just the responses of an operation.
    const isData = DATA.test(key) && !(spot.parent === undefined && key === 'default');
    const member = typeof value === 'object' && !isData ? spot.get(key) : undefined;
    if (!member) continue;
    const isNamed = NAMED_MEMBERS.has(key) && member.text('$ref') === undefined;
    for (const inner of isNamed ? member.members() : [member]) keywordHolders(inner, found);
  }
  return found;
}
