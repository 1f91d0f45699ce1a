import {
  type Acceptance,
  type Finding,
  isJsonObject,
  type Json,
  type JsonObject,
  type Offer,
  type Replay,
  type SchemaSource,
} from '@readset/contract';
import * as v from 'valibot';

/** Makes the type checker insist that a shape has every member of its type. */
export type Members<T> = Record<keyof T, v.GenericSchema>;

export const Name = v.pipe(v.string(), v.nonEmpty('it is empty; is a variable unset?'));
export const Text = v.optional(v.string());
export const Flag = v.optional(v.boolean());
export const Time = v.optional(v.pipe(v.string(), v.maxLength(100), v.description('Such as 2027-01-09T10:00:00Z.')));
/** Up to a thousand years, so that adding it to a time gives a time. */
export const Milliseconds = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1000 * 365 * 86_400_000)));
export const Document = v.custom<JsonObject>(isJsonObject, 'it must be an object');
export const versionMembers = { application: Name, version: Name };

/** Valibot's own record drops keys such as `constructor`, which is a valid name for a topic or a file. */
function dictionary<T>(values: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, Record<string, T>> {
  return v.pipe(
    // `values` is for the OpenAPI description.
    { ...Document, values },
    v.transform((document): unknown => new Map(Object.entries(document))),
    v.map(v.string(), values) as v.GenericSchema<unknown, Map<string, T>>,
    v.transform((entries) => Object.fromEntries(entries)),
  );
}

const SchemaSourceShape = v.strictObject({
  format: v.picklist(['avro', 'protobuf', 'json-schema', 'openapi']),
  main: Name,
  files: dictionary(v.string()),
  type: Text,
} satisfies Members<SchemaSource>);

export const OfferShape = v.strictObject({
  producer: Name,
  topics: dictionary(
    v.strictObject({ schemas: v.array(SchemaSourceShape), retentionMs: Milliseconds } satisfies Members<
      Offer['topics'][string]
    >),
  ),
  openapi: v.optional(SchemaSourceShape),
  graceMs: Milliseconds,
} satisfies Members<Offer>);

export const AcceptanceShape = v.strictObject({
  consumer: Text,
  producer: Text,
  channel: Text,
  field: Text,
  rule: Text,
  reason: v.string(),
} satisfies Members<Acceptance>);

export const FindingShape = v.object({
  rule: v.string(),
  severity: v.picklist(['break', 'risk', 'note', 'unknown']),
  blocking: v.boolean(),
  excused: v.optional(v.picklist(['accepted', 'pending', 'ignored', 'not-introduced'])),
  consumer: Text,
  consumerVersion: Text,
  producer: Text,
  producerVersion: Text,
  environment: Text,
  channel: Text,
  interaction: Text,
  field: Text,
  location: Text,
  schemaLocation: Text,
  schemaLine: Text,
  witness: v.optional(v.unknown() as v.GenericSchema<Json>),
  until: v.optional(v.pipe(v.string(), v.isoTimestamp())),
  message: v.string(),
  remedy: Text,
} satisfies Members<Finding>);

export const replayMembers = {
  contractHash: Name,
  success: v.boolean(),
  findings: v.optional(v.array(FindingShape)),
  skipped: v.optional(v.array(v.string())),
} satisfies Members<Replay>;
