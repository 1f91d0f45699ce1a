import type {
  Choice,
  Decoding,
  FormatName,
  HttpInteraction,
  Json,
  MatchingRules,
  MessageInteraction,
  RecordedField,
  Recording,
  SchemaSource,
} from '@readset/contract';
import type { Schema, Type } from '@readset/schema';
import type { Mentions } from '../walk/child-needs';
import { declaredFields } from './declared-fields';
import { type Need, needTree } from './need';

/** One thing in three schemas: the consumer's own, the producer's baseline, and the version in question. */
export interface Sides<T> {
  reader?: T;
  before?: T;
  writer: T;
}

/** What one interaction's code does with its payload. */
export interface Reads {
  interaction: string;
  fields: RecordedField[];
  need: Need;
  mentions: Mentions;
  ignores: string[];
  /** Fields that the example had and the code did without. */
  unread: string[];
  /** The example, and each of its alternatives at its path, cut down to what the code needs. */
  examples: { path: string; value: Json }[];
  /** What `oneOf` offers, with each object's own matchers. */
  choices: Choice[];
  /** The matchers of the first example. */
  rules?: MatchingRules;
}

/** One interaction's reads, set against one payload that the producer may send. */
export interface Reading extends Reads {
  channel: string;
  format: FormatName;
  source: SchemaSource;
  roots: Sides<Type>;
  /** Tells this payload from the channel's others: its status, or its event type in the baseline. */
  variant?: string;
  /** There when the consumer has a schema of its own. */
  resolution?: { reader: Schema; writer: Schema; decoding: Decoding };
  /** The topic's other event types, in the baseline and now. */
  otherTypes?: Type[];
  /** What all the channel's examples held, by path. */
  shown: Map<string, Shown>;
}

export interface Shown {
  kinds: Set<string>;
  values: Set<Json>;
}

/** Whether values pass through the consumer's schema, so that its code sees that schema's fields and no others. */
export function decodesThroughReader({ resolution, format }: Reading): boolean {
  return resolution !== undefined && resolution.decoding !== 'writer' && format !== 'json-schema';
}

export function isJsonFormat({ format }: Reading): boolean {
  return format === 'json-schema' || format === 'openapi';
}

export function readsOf(interaction: HttpInteraction | MessageInteraction): Reads {
  const { recording, description } = interaction;
  const { body, rules } = interaction.kind === 'http' ? interaction.response : interaction;
  const fields = recording?.fields ?? (body?.kind === 'json' ? declaredFields(body.value, rules) : []);
  const choices = recording?.choices ?? [];
  const examples = [
    ...(body?.kind === 'json' ? [{ path: '', value: body.value }] : []),
    ...choices.flatMap(({ path, objects }) => objects.map((value) => ({ path, value }))),
  ];
  return { ...readsIn(description, { ...recording, fields }), examples, choices, rules };
}

export function readsIn(
  interaction: string,
  recorded: Pick<Recording, 'fields' | 'mentions' | 'ignores' | 'unread'>,
): Reads {
  const { fields, ignores = [], unread = [] } = recorded;
  const mentions: Mentions = new Map();
  for (const [file, names] of Object.entries(recorded.mentions ?? {})) {
    for (const [name, line] of Object.entries(names)) if (!mentions.has(name)) mentions.set(name, `${file}:${line}`);
  }
  return { interaction, fields, need: needTree(fields, ignores), mentions, ignores, unread, examples: [], choices: [] };
}

/** Adds to `shown` what these examples held. */
export function noteShown(shown: Map<string, Shown>, { fields }: Reads): Map<string, Shown> {
  for (const { path, kinds = [], symbols = [], exact = [] } of fields) {
    const entry = shown.get(path) ?? { kinds: new Set(), values: new Set() };
    for (const kind of kinds) if (kind !== 'null') entry.kinds.add(kind);
    for (const value of [...symbols, ...exact]) entry.values.add(value);
    shown.set(path, entry);
  }
  return shown;
}
