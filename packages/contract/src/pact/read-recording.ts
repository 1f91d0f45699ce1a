import * as v from 'valibot';
import { parsePath } from '../field-path';
import { isJsonObject, type Json } from '../json';
import { ReadsetError } from '../readset-error';
import { RECORDING_FORMAT, type Recording } from '../recording';
import { shaped } from './pact-shape';

function isFieldPath(path: string): boolean {
  try {
    parsePath(path);
    return true;
  } catch {
    return false;
  }
}

/** Valibot's own `record` skips keys such as `constructor`, which are fine names here. */
function dictionary(values: v.GenericSchema): v.GenericSchema {
  return v.custom(
    (input) => isJsonObject(input) && Object.values(input).every((value) => v.is(values, value)),
    'Unexpected entries',
  );
}

const text = v.optional(v.string());
const flag = v.optional(v.literal(true));
const fieldPath = v.pipe(v.string(), v.check(isFieldPath, 'Expected a field path'));

const ruleList = v.object({ combine: v.picklist(['AND', 'OR']), matchers: v.array(v.object({ match: v.string() })) });
const expectation = v.object({ body: v.unknown(), rules: dictionary(ruleList) });

const fields = v.array(
  v.object({
    path: fieldPath,
    read: text,
    maybe: v.optional(v.object({ reason: v.string(), location: text })),
    kinds: v.optional(v.array(v.string())),
    symbols: v.optional(v.array(v.string())),
    exact: v.optional(v.array(v.unknown())),
    optional: flag,
    nullable: flag,
    closed: v.optional(v.object({ location: v.string(), keys: v.array(v.string()) })),
  }),
);
const mentions = v.optional(dictionary(dictionary(v.number())));

const recordingShape = v.object({
  format: v.literal(RECORDING_FORMAT),
  testFile: text,
  failed: flag,
  reader: v.optional(
    v.object({
      schema: v.object({
        format: v.picklist(['avro', 'protobuf', 'json-schema']),
        main: v.string(),
        files: dictionary(v.string()),
        type: text,
      }),
      decoding: v.picklist(['resolve', 'writer', 'fixed']),
    }),
  ),
  type: text,
  tombstone: flag,
  fields,
  choices: v.optional(
    v.array(
      v.object({
        path: fieldPath,
        objects: v.array(v.custom(isJsonObject)),
        expectations: v.optional(v.array(expectation)),
        neverNull: v.optional(v.array(v.array(fieldPath))),
        kinds: v.optional(v.array(v.string())),
      }),
    ),
  ),
  whenPresent: v.optional(expectation),
  mentions,
  unseen: v.optional(v.object({ fields, mentions })),
  ignores: v.optional(v.array(fieldPath)),
  unread: v.optional(v.array(fieldPath)),
});

export function readRecording(stored: Json, where: string): Recording {
  const format = isJsonObject(stored) ? stored.format : undefined;
  if (typeof format === 'number' && format > RECORDING_FORMAT) {
    throw new ReadsetError(
      'bad-input',
      `${where} was recorded in format ${format} by a newer Readset, and this one reads format ${RECORDING_FORMAT}. Upgrade Readset here.`,
    );
  }
  shaped(recordingShape, stored, `${where}.comments.readset`);
  return stored as unknown as Recording;
}
