import {
  type Body,
  type Choice,
  type Difference,
  type Expectation,
  type Json,
  type JsonObject,
  matchPart,
} from '@readset/contract';

const BY_TYPE: Expectation['rules'] = { $: { combine: 'AND', matchers: [{ match: 'type' }] } };

const isMissing = ({ cause }: Difference): boolean => cause === 'missing';

export interface NearestChoice {
  example: Json;
  differences: Difference[];
  /** The missing fields that this one has without `optional`, whatever the others say of them. */
  demanded: string[];
  /** Likewise the fields that it has without `nullable`. */
  neverNull?: string[];
}

/**
 * The one of `oneOf`'s objects that the value at `path` is most like. Text in common tells which that is, as
 * `type: 'card'` does. Failing that, it is the one that differs least.
 */
export function nearestChoice(
  { objects, expectations, neverNull }: Choice,
  value: JsonObject,
  path: string,
  whole: Body,
): NearestChoice | undefined {
  const shared = objects.map(
    (object) => Object.entries(object).filter(([key, text]) => typeof text === 'string' && text === value[key]).length,
  );
  const most = Math.max(...shared);
  const candidates = objects.flatMap((object, index) => {
    if (shared[index] !== most) return [];
    const expectation = expectations?.[index] ?? { body: object, rules: BY_TYPE };
    return [{ index, object, expectation, differences: matchPart(expectation, value, path, whole) }];
  });
  const [nearest] = candidates.sort((a, b) => a.differences.length - b.differences.length);
  if (!nearest) return undefined;
  const { index, object, expectation, differences } = nearest;
  const lacking = differences.some(isMissing) ? matchPart({ ...expectation, body: object }, value, path, whole) : [];
  return {
    example: expectation.body,
    differences,
    demanded: lacking.filter(isMissing).map((each) => each.path),
    neverNull: neverNull?.[index],
  };
}
