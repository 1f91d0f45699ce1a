import {
  type Body,
  type Choice,
  childPath,
  type Difference,
  EACH_ITEM,
  EACH_VALUE,
  expectedButGot,
  isJsonObject,
  type Json,
  type JsonObject,
  jsonIn,
  KIND_NAMES,
  kindOf,
  type RecordedField,
  type Recording,
  stringifyJson,
} from '@readset/contract';
import { nearestChoice } from './nearest-choice';
import { type ReadTree, readTree, useAt } from './read-tree';

function hasKindOf({ kinds = [], nullable }: RecordedField, value: Json): boolean {
  if (kinds.length === 0 || kinds.includes('bytes')) return true;
  if (value === null) return nullable === true;
  const isNumber = typeof value === 'number' || typeof value === 'bigint';
  return isNumber
    ? kinds.includes('number') || (kinds.includes('integer') && Number.isInteger(Number(value)))
    : kinds.includes(kindOf(value));
}

interface Place {
  /** The body that came. */
  whole: Body;
  path: string;
  /** What the expected body, or the nearest choice, holds here. */
  example: Json | undefined;
  isInChoice?: boolean;
  /** It lies in a list that `oneOf` offers and that no example shows, so no rule asks for its fields. */
  isInUnshownList?: boolean;
}

/** A difference that matching rules found has the `oneOf` that they belong to, or null for the body's own. */
type Found = Difference & { choice?: Choice | null; isDemanded?: boolean; neverNull?: string[] };

const UNSHOWN_KEY = {
  part: 'body',
  cause: 'unexpected',
  message: 'its validator checks the keys there, and was never shown this one',
} as const;

/** What the recording has against a value that no matching rule speaks for. */
function checkField(field: RecordedField, value: Json, { path, example, isInChoice }: Place): Difference[] {
  const differs = (wanted: string[], cause: 'type' | 'value'): Difference[] => [
    { part: 'body', path, ...expectedButGot(wanted.join(' or '), value, cause), actual: value },
  ];
  const { kinds = [], exact } = field;
  if (example === undefined && !hasKindOf(field, value))
    return differs(
      kinds.map((kind) => KIND_NAMES[kind]),
      'type',
    );
  // The rules of a choice take its bare values by type.
  if (!isInChoice || !exact || typeof value === 'object' || exact.includes(value)) return [];
  return differs(
    exact.map((each) => stringifyJson(each)),
    'value',
  );
}

/** The body shows one of `oneOf`'s alternatives, so only the recording knows what each of them needs. */
function checkBeyondBody({ field, children, isIgnored, choice }: ReadTree, value: Json, place: Place): Found[] {
  if (isIgnored) return [];
  const own = field ? checkField(field, value, place) : [];
  if (own.length > 0) return own;
  if (Array.isArray(value)) {
    const child = children.get(EACH_ITEM);
    if (!child) return [];
    const examples = Array.isArray(place.example) ? place.example : [];
    const isUnshown = choice?.kinds?.includes('array') && !Array.isArray(place.example);
    return value.flatMap((item, index) =>
      checkBeyondBody(child, item, {
        ...place,
        ...(isUnshown && { isInChoice: true, isInUnshownList: true }),
        path: `${place.path}[${index}]`,
        example: examples[index] ?? examples[0],
      }),
    );
  }
  if (!isJsonObject(value)) return [];
  const nearest = choice && nearestChoice(choice, value, place.path, place.whole);
  const { example } = nearest ?? place;
  const examples = new Map(isJsonObject(example) ? Object.entries(example) : []);
  const [anyExample] = examples.values();
  const inside = Object.entries(value).flatMap(([key, member]): Found[] => {
    const child = children.get(key) ?? children.get(EACH_VALUE);
    const path = childPath(place.path, key);
    if (!child) return field?.closed?.keys.includes(key) === false ? [{ ...UNSHOWN_KEY, path }] : [];
    return checkBeyondBody(child, member, {
      ...place,
      path,
      example: children.has(key) ? examples.get(key) : anyExample,
      isInChoice: place.isInChoice || nearest !== undefined,
    });
  });
  const inChoice = nearest?.differences.map((each) => ({
    ...each,
    choice,
    isDemanded: nearest.demanded.includes(each.path),
    neverNull: nearest.neverNull,
  }));
  return [...(inChoice ?? []), ...(place.isInUnshownList ? missingKeys(children, value, place.path) : []), ...inside];
}

function missingKeys(children: ReadTree['children'], object: JsonObject, path: string): Difference[] {
  return [...children].flatMap(([key, { field }]) =>
    typeof key === 'string' && field?.kinds && !Object.hasOwn(object, key)
      ? { part: 'body', path: childPath(path, key), cause: 'missing', message: 'it is missing' }
      : [],
  );
}

/** Pact's rules can offer several scalars, but no object or list beside them, as for an id that may come expanded. */
function isOtherChoice({ choice, field, children }: ReadTree, value: Json): boolean {
  const kinds = choice?.kinds ?? [];
  if (!kinds.some(isContainer) || !kinds.includes(kindOf(value))) return false;
  // As with `eachLike`, a list whose example has items must have some.
  if (Array.isArray(value)) return value.length > 0 || !children.get(EACH_ITEM)?.field?.kinds;
  return typeof value === 'object' || !field?.exact;
}

function isContainer(kind: string): boolean {
  return kind === 'object' || kind === 'array';
}

function isTolerated({ cause, actual, isDemanded, neverNull }: Found, node: ReadTree | undefined): boolean {
  const field = node?.field;
  if (cause === 'missing') return field?.optional === true && !isDemanded;
  if (!node || actual === undefined) return false;
  if (actual === null && field && neverNull?.includes(field.path)) return false;
  if (actual === null) return field?.nullable === true || field?.exact?.includes(null) === true;
  return (
    field?.exact?.includes(actual) === true ||
    (isOtherChoice(node, actual) && (cause === 'type' || typeof actual === 'object'))
  );
}

/** Pact's differences, less those that the consumer would not notice, plus those that only the recording can show. */
export function honourRecording(
  differences: Difference[],
  recording: Recording | undefined,
  expected: Body | undefined,
  actual: Body | undefined,
): Difference[] {
  if (!recording || expected?.kind !== 'json') return differences;
  const tree = readTree(recording);
  const value = actual?.kind === 'text' ? jsonIn(actual.text) : actual?.kind === 'json' ? actual.value : undefined;
  const unseen =
    !actual || value === undefined
      ? []
      : checkBeyondBody(tree, value, { whole: actual, path: '', example: expected.value });
  const byRules = differences.map((difference): Found => ({ ...difference, choice: null }));
  return [...byRules, ...unseen].filter((difference) => {
    if (difference.part !== 'body') return true;
    const use = useAt(tree, difference.path);
    if (!use || isTolerated(difference, use.node)) return false;
    // Inside a choice, its own rules take the place of those around it.
    return difference.choice === undefined || difference.choice === (use.choice ?? null);
  });
}
