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
function checkBeyondBody({ field, children, isIgnored, choices }: ReadTree, value: Json, place: Place): Difference[] {
  const { path, example } = place;
  if (isIgnored) return [];
  if (field && example === undefined && !hasKindOf(field, value)) {
    const wanted = (field.kinds ?? []).map((kind) => KIND_NAMES[kind]).join(' or ');
    return [{ part: 'body', path, ...expectedButGot(wanted, value, 'type'), actual: value }];
  }
  const lacks = choices && isJsonObject(value) ? lacksOfNearest(choices, value, path) : [];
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

function isTolerated({ cause, actual }: Difference, field: RecordedField | undefined): boolean {
  if (cause === 'missing') return field?.optional === true;
  if (actual === null && field?.nullable) return true;
  return actual !== undefined && field?.exact?.includes(actual) === true;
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
    return use !== undefined && !isTolerated(difference, use.field);
  });
}
