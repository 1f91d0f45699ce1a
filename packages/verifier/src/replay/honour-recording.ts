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
  type RecordedField,
  type Recording,
} from '@readset/contract';
import { kindOf } from '@readset/rules';
import { type ReadTree, readTree, useAt } from './read-tree';

const KIND_NAMES = {
  null: 'null',
  boolean: 'a boolean',
  integer: 'an integer',
  number: 'a number',
  string: 'a string',
  bytes: 'bytes',
  array: 'a list',
  object: 'an object',
} as const;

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
  /** What the Pact body holds here. */
  example: Json | undefined;
  isInOptional: boolean;
}

/** A Pact body can't hold an optional field, so only the recording says what it must be where it is present. */
function checkBeyondBody({ field, children, isIgnored }: ReadTree, value: Json, place: Place): Difference[] {
  const { path, example } = place;
  if (isIgnored) return [];
  if (field && example === undefined && !hasKindOf(field, value)) {
    const wanted = (field.kinds ?? []).map((kind) => KIND_NAMES[kind]).join(' or ');
    return [{ part: 'body', path, ...expectedButGot(wanted, value, 'type'), actual: value }];
  }
  const isInOptional = place.isInOptional || field?.optional === true;
  return [...children].flatMap(([step, child]): Difference[] => {
    if (step === EACH_ITEM) {
      const examples = Array.isArray(example) ? example : [];
      return (Array.isArray(value) ? value : []).flatMap((item, index) => {
        const inner = { path: `${path}[${index}]`, example: examples[index] ?? examples[0], isInOptional };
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
        isInOptional,
      };
      if (Object.hasOwn(value, key)) return checkBeyondBody(child, value[key] ?? null, inner);
      const isNeeded = isInOptional && child.field?.kinds !== undefined;
      return isNeeded ? [{ part: 'body', path: inner.path, cause: 'missing', message: 'it is missing' }] : [];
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
  const root = { path: '', example: expected.value, isInOptional: false };
  const unseen = value === undefined ? [] : checkBeyondBody(tree, value, root).filter(({ path }) => !known.has(path));
  return [...differences, ...unseen].filter((difference) => {
    if (difference.part !== 'body') return true;
    const use = useAt(tree, difference.path);
    return use !== undefined && !isTolerated(difference, use.field);
  });
}
