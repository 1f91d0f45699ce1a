import type { Json, JsonObject } from '../json';
import { jsonIn } from '../pact/body';
import { textOf } from '../pact/text-of';
import { evaluateDateExpression } from './date-expression';
import { type DateKind, datePattern } from './date-pattern';
import { firstGroup } from './test-regex';

export interface GeneratorContext {
  /** What the provider states gave, for `ProviderState` generators. */
  state?: JsonObject;
  /** The base of `MockServerURL` generators. */
  url?: string;
  /** Leave out the generators of random values and times, as for a response that is expected and not sent. */
  stateOnly?: boolean;
}

/** Undefined keeps the example. */
type Generate = (generator: JsonObject, example: Json, context: GeneratorContext) => Json | undefined;

const LONGEST = 65_536;
const DIGITS = '0123456789';
const ALPHANUMERIC = `${DIGITS}abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ`;

function randomInteger(min: number, max: number): number {
  return min + Math.floor(Math.random() * (max - min + 1));
}

function randomText(alphabet: string, length: Json = 10): string {
  const characters = { length: Math.min(Number(length), LONGEST) };
  return Array.from(characters, () => alphabet[randomInteger(0, alphabet.length - 1)]).join('');
}

function dated(kind: DateKind): Generate {
  return ({ format, expression }) => {
    const time = evaluateDateExpression(textOf(expression ?? ''), new Date());
    return Number.isNaN(time.getTime())
      ? undefined
      : datePattern(kind, format ? textOf(format) : undefined)?.write(time);
  };
}

function stateValue(state: JsonObject, name: string): Json | undefined {
  const own = (value: Json | undefined, key: string): Json | undefined =>
    typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? (value as JsonObject)[key] : undefined;
  return Object.hasOwn(state, name) ? state[name] : name.split('.').reduce(own, state);
}

const fromState: Generate = ({ expression = '', dataType }, _example, { state = {} }) => {
  const pieces = textOf(expression).split(/\$\{([^${}]*)\}/);
  const values = pieces.map((piece, index) =>
    index % 2 === 1 || pieces.length === 1 ? stateValue(state, piece) : piece,
  );
  if (values.includes(undefined)) return undefined;
  const given = (values as Json[]).filter((value) => value !== '');
  const value = given.length === 1 ? (given[0] as Json) : given.map(textOf).join('');
  if (dataType === 'STRING') return textOf(value);
  if (dataType === 'BOOLEAN') return textOf(value) === 'true';
  const isNumeric = dataType === 'INTEGER' || dataType === 'DECIMAL' || dataType === 'FLOAT';
  return isNumeric && typeof value === 'string' ? (jsonIn(value) ?? value) : value;
};

/** `Regex` has no entry: its example is already a text that matches. */
const GENERATORS = new Map<Json | undefined, Generate>([
  ['ProviderState', fromState],
  ['RandomInt', ({ min = 0, max = 10 }) => randomInteger(Number(min), Number(max))],
  ['RandomBoolean', () => Math.random() < 0.5],
  ['RandomString', ({ size }) => randomText(ALPHANUMERIC, size)],
  ['RandomHexadecimal', ({ digits }) => randomText(`${DIGITS}abcdef`, digits)],
  [
    'RandomDecimal',
    ({ digits = 10 }) => {
      const text = randomText(DIGITS.slice(1), Math.min(Math.max(Number(digits), 2), 15));
      const point = randomInteger(1, text.length - 1);
      return Number(`${text.slice(0, point)}.${text.slice(point)}`);
    },
  ],
  [
    'Uuid',
    ({ format }) => {
      const uuid = (require('node:crypto') as typeof import('node:crypto')).randomUUID();
      if (format === 'simple') return uuid.replaceAll('-', '');
      if (format === 'URN') return `urn:uuid:${uuid}`;
      return format === 'upper-case-hyphenated' ? uuid.toUpperCase() : uuid;
    },
  ],
  ['Date', dated('date')],
  ['Time', dated('time')],
  ['DateTime', dated('datetime')],
  ['Timestamp', dated('datetime')],
  [
    'MockServerURL',
    (generator, example, { url }) => {
      if (url === undefined) return undefined;
      const path = firstGroup(textOf(generator.regex ?? ''), textOf(generator.example ?? example));
      return path === undefined ? undefined : `${url.replace(/\/$/, '')}${path}`;
    },
  ],
]);

export function generateValue(generator: JsonObject, example: Json, context: GeneratorContext): Json {
  if (context.stateOnly && generator.type !== 'ProviderState') return example;
  const value = GENERATORS.get(generator.type)?.(generator, example, context);
  return value === undefined ? example : value;
}
