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
  type RecordedField,
  type Recording,
} from '@readset/contract';
import { lacksOfNearest } from './lacks-of-nearest';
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
  path: string;
  /** What the expected body holds here. */
  example: Json | undefined;
}

/** The body shows one of `oneOf`'s alternatives, so only the recording knows what each of them needs. */
function checkBeyondBody({ field, children, isIgnored, choice }: ReadTree, value: Json, place: Place): Difference[] {
  const { path, example } = place;
  if (isIgnored) return [];
  if (field && example === undefined && !hasKindOf(field, value)) {
    const wanted = (field.kinds ?? []).map((kind) => KIND_NAMES[kind]).join(' or ');
    return [{ part: 'body', path, ...expectedButGot(wanted, value, 'type'), actual: value }];
  }
  const lacks = choice && isJsonObject(value) ? lacksOfNearest(choice.objects, value, path) : [];
  if (lacks.length > 0)
    return lacks.map((at) => ({ part: 'body', path: at, cause: 'missing', message: 'it is missing' }));
  return [...children].flatMap(([step, child]): Difference[] => {
    if (step === EACH_ITEM) {
      const examples = Array.isArray(example) ? example : [];
      return (Array.isArray(value) ? value : []).flatMap((item, index) => {
        const inner = { path: `${path}[${index}]`, example: examples[index] ?? examples[0] };
        return checkBeyondBody(child, item, inner);
      });
    }
    if (!isJsonObject(value)) return [];
    const examples = new Map(isJsonObject(example) ? Object.entries(example) : []);
    const [anyExample] = examples.values();
    return (step === EACH_VALUE ? Object.keys(value) : [step]).flatMap((key): Difference[] => {
      const inner = {
        path: childPath(path, key),
        example: step === key ? examples.get(key) : anyExample,
      };
      return Object.hasOwn(value, key) ? checkBeyondBody(child, value[key] ?? null, inner) : [];
    });
  });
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
  const known = new Set(differences.filter(({ part }) => part === 'body').map(({ path }) => path));
  const root = { path: '', example: expected.value };
  const unseen = value === undefined ? [] : checkBeyondBody(tree, value, root).filter(({ path }) => !known.has(path));
  return [...differences, ...unseen].filter((difference) => {
    if (difference.part !== 'body') return true;
    const use = useAt(tree, difference.path);
    return use !== undefined && !isTolerated(difference, use.node);
  });
}
