import {
  type Body,
  childPath,
  type Difference,
  EACH_ITEM,
  EACH_VALUE,
  expectedButGot,
  isJsonObject,
  type Json,
  jsonIn,
  KIND_NAMES,
  kindOf,
  type Matchable,
  matchMessage,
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

/** What the recording has against a value that the expected body does not speak for. */
function checkField(field: RecordedField, value: Json, path: string): Difference[] {
  const differs = (wanted: string, cause: 'type' | 'value'): Difference[] => [
    { part: 'body', path, ...expectedButGot(wanted, value, cause), actual: value },
  ];
  const { kinds = [], exact } = field;
  if (!hasKindOf(field, value)) return differs(kinds.map((kind) => KIND_NAMES[kind]).join(' or '), 'type');
  if (!exact || typeof value === 'object' || exact.includes(value)) return [];
  return differs(exact.map((each) => stringifyJson(each)).join(' or '), 'value');
}

/**
 * The body shows one of `oneOf`'s alternatives, so only the recording knows what each of them needs. This adds what
 * is `found`, and returns the value with the example of its nearest choice in the place of each object from a `oneOf`.
 * `example` is what the expected body holds here.
 */
function checkBeyondBody(
  node: ReadTree,
  value: Json,
  path: string,
  example: Json | undefined,
  found: Difference[],
): Json {
  const { field, children, isIgnored, choice } = node;
  if (isIgnored) return value;
  if (field && example === undefined) found.push(...checkField(field, value, path));
  if (Array.isArray(value)) {
    const child = children.get(EACH_ITEM);
    if (!child) return value;
    const examples = Array.isArray(example) ? example : [];
    return value.map((item, index) =>
      checkBeyondBody(child, item, `${path}[${index}]`, examples[index] ?? examples[0], found),
    );
  }
  if (!isJsonObject(value)) return value;
  const nearest = choice && nearestChoice(choice.objects, value, path);
  for (const difference of nearest?.differences ?? []) found.push(difference);
  const examples = new Map(isJsonObject(example) && !nearest ? Object.entries(example) : []);
  const [anyExample] = examples.values();
  const members = Object.entries(value).map(([key, member]): [string, Json] => {
    const child = children.get(key) ?? children.get(EACH_VALUE);
    const inner = children.has(key) ? examples.get(key) : anyExample;
    return [key, child ? checkBeyondBody(child, member, childPath(path, key), inner, found) : member];
  });
  return nearest?.standIn ?? Object.fromEntries(members);
}

/** Pact's rules can offer several scalars, but not an object or else a scalar, as for an id that may come expanded. */
function isOtherChoice({ choice, field }: ReadTree, value: Json): boolean {
  if (!choice?.kinds?.includes('object') || !choice.kinds.includes(kindOf(value))) return false;
  return typeof value === 'object' ? !Array.isArray(value) : !field?.exact;
}

function isTolerated({ cause, actual }: Difference, node: ReadTree | undefined): boolean {
  const field = node?.field;
  if (cause === 'missing') return field?.optional === true;
  if (!node || actual === undefined) return false;
  if (actual === null) return field?.nullable === true || field?.exact?.includes(null) === true;
  return (
    field?.exact?.includes(actual) === true ||
    (isOtherChoice(node, actual) && (cause === 'type' || typeof actual === 'object'))
  );
}

const faultOf = ({ part, path, cause }: Difference): string => `${part} ${cause} ${path}`;

/** Pact's differences, less those that the consumer would not notice, plus those that only the recording can show. */
export function honourRecording(
  differences: Difference[],
  recording: Recording | undefined,
  { body, rules }: Matchable & { body?: Body },
  actual: Body | undefined,
): Difference[] {
  if (!recording || body?.kind !== 'json') return differences;
  const tree = readTree(recording);
  const value = actual?.kind === 'text' ? jsonIn(actual.text) : actual?.kind === 'json' ? actual.value : undefined;
  const unseen: Difference[] = [];
  const standIn = value === undefined ? body.value : checkBeyondBody(tree, value, '', body.value, unseen);
  // A rule that a choice's own example fails is meant for another choice.
  const failedByChoices = recording.choices ? matchMessage({ body, rules }, { body: { ...body, value: standIn } }) : [];
  const excused = new Set(failedByChoices.filter(({ path }) => useAt(tree, path)?.isInChoice).map(faultOf));
  const known = new Set<string>();
  return [...differences.filter((difference) => !excused.has(faultOf(difference))), ...unseen].filter((difference) => {
    if (difference.part !== 'body') return true;
    if (known.has(difference.path)) return false;
    known.add(difference.path);
    const use = useAt(tree, difference.path);
    return use !== undefined && !isTolerated(difference, use.node);
  });
}
